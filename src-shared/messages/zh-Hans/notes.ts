export const notes = {
  'note.sheetChosen': '工作簿有 {count} 个工作表。已读取“{sheet}”，它是第一个含有表格的工作表。',
  'note.encodingGuessed':
    '文件不是 UTF-8 编码，已按 {encoding} 读取。如果名称出现乱码，请改选其他编码。',
  'note.unreadableCharacters':
    '有 {count, number} 个字符不是有效的 {encoding} 编码，已替换为 �。请尝试其他编码。',

  'note.rowsAbove':
    '表格从{unit, select, row {工作表} other {文件}}第 {line} 行开始。其上方的 {count, plural, =1 {1 行（“{text}”）} other {# 行（从“{text}”起）}}未作为数据读取。',
  'note.rowsBelow':
    '{count, plural, =1 {最后一行（“{text}”）} other {最后 # 行（从“{text}”起）}}被视为备注或合计，未作为数据读取。',
  'note.noHeader':
    '{unit, select, row {工作表} other {文件}}第 {line} 行像是数据而非表头，因此各列依次命名为 V1、V2 等。',
  'note.numericHeader':
    '{unit, select, row {工作表} other {文件}}第 {line} 行是数字，但看起来像列名，因此作为表头读取。',
  'note.unitsRow':
    '{unit, select, row {工作表} other {文件}}第 {line} 行（“{text}”）是单位，未作为数据读取。',
  'note.underHeader':
    '{unit, select, row {工作表} other {文件}}第 {line} 行（“{text}”）属于表头，未作为数据读取。',
  'note.repeatedHeaders': '有 {count, number} 行与表头重复，已跳过：{places}。',
  'note.otherHeaders':
    '有 {count, number} 行像是另一个表头，且与第一个表头不同：{places}。所有行都按第一个表头读取，请检查各列的顺序是否一致。',
  'note.rowNames': '表头少一个单元格，与 R 写出的格式相同，因此第一列作为行名读取。',
  'note.unnamedLastColumn': '表头少一个单元格。列名已依次分配给前面各列，最后一列没有名称。',
  'note.repeatedNames': '重复的列名已加上编号：{columns}。',

  'note.ambiguousNumbers':
    '{columns} 中形如 {example} 的数字有两种读法。其中的符号已按{as, select, decimal {小数点读取，即个位数量级} other {千位分隔符读取，即数值上千}}。',
  'note.mixedDecimalMarks':
    '与其他列不同，{columns} 只能以{mark, select, point {句点} other {逗号}}作为小数点读取。',
  'note.commasInText': '{columns} 中有些单元格是以逗号作小数点的文本，未作为数字读取。',
  'note.commaPairs':
    '形如 12,5 的行已读取为{columns, plural, =1 {以逗号作小数点的一列。如果是两列整数，请选择逗号作为分隔符} other {两列整数。如果是一列小数，请选择逗号作为小数点}}。',
  'note.eurostatFlags':
    '这是欧盟统计局（Eurostat）的表格。读取数字时已去掉其标记，例如表示暂定值的 p。',
  'note.raggedRows':
    '有 {count, number} 行的单元格过少或过多：{places}。行的位置保持不变，其中的值视为缺失。',
  'note.unevenAlignment':
    '各列按空格分隔，因此空白单元格或名称中的空格会使一行的单元格过少或过多。请在空白单元格中填写 NA 并给这类名称加引号，或将表格另存为 CSV。',
  'note.swallowedRows': '从{places}起，带引号的单元格似乎包含了整行数据。请检查是否有引号未闭合。',
  'note.infiniteValues': '有 {count, number} 个无穷值被视为缺失：{places}。',
  'note.bracketedNumbers': '有 {count, number} 个带括号的数字已按负数读取：{places}。',
  'note.emptyRowsSkipped': '已跳过 {count, number} 个空行：{places}。',
  'note.emptyRowsKept': '有 {count, number} 行没有任何值，其位置保持不变：{places}。',
  'note.strayWords': '{column} 中有 {count, number} 个单元格不是数字，视为缺失：{places}。',
  'note.moreStrayWords': '{columns} 中不是数字的单元格也视为缺失。',
  'note.mixedSigns':
    '{column} 中单位不一致：先是“{text}”，后有{places}。各数字均按字面数值读取，不作换算。请在文件中统一单位。',
  'note.moreMixedSigns': '{columns} 中的百分号或货币符号也不一致。',
  'note.summaryRows':
    '有 {count, number} 行像是合计或平均值，但仍作为数据读取：{places}。请将其从文件中删除，或在窗口中选中后选择“从拟合中剔除”。',
  'note.lastRowIsTotal': '作为数据读取的最后一行是其余各行之和。合计行会主导分析结果。',
  'note.rowIsTotal':
    '{column} 为 {value} 的那一行是其余各行之和，但仍作为数据读取。合计行会主导分析结果，请将其从文件中删除。',
  'note.maybeGapCode':
    '{columns} 中的{end, select, max {最大值} other {最小值}}（{codes}）像是缺失值代码，但仍作为数字读取。',

  'note.textColumn': '{columns} 是文本，因此保留为标签。',
  'note.mixedColumn': '{columns} 中数字与大量文本混杂，因此保留为标签。',
  'note.identifier': '{columns} 像是标识符，因此保留为标签。',
  'note.rowNumber': '{columns} 是行序号，因此保留为标签。',
  'note.unnamedFirstColumn':
    '第一列没有名称，与 R 和 pandas 写出的行名相同，因此保留为标签 {columns}。',
  'note.dateColumn': '{columns} 像是日期，因此保留为标签。',
  'note.constantColumn': '{columns} 取值恒定，因此不参与分析。',
  'note.emptyColumn': '{columns} 为空列，因此不参与分析。',
  'note.mostlyMissing': '{columns} 大部分缺失，因此不参与分析，以免剔除大多数行。',
  'note.maybeYear': '{columns} 目前是变量，但像是年份。要改为标签吗？',
  'note.maybeClassCode': '{columns} 目前是变量，但像是类别编码。要改为标签吗？',

  'note.constantInRowsUsed': '{columns} 在所用的行中取值恒定，因此不参与分析。',
  'note.rowsLeftOut':
    '有 {count, number} 行因 {columns} 缺失而未参与拟合。导出时行的位置保持不变，但没有得分。',
  'note.heldOutGaps': '有 {count, number} 个留出行含缺失值，因此没有得分，也不计入留出误差。',
  'note.gapsFilled': '{columns} 中的 {count, number} 个缺失值已用均值填补。',
  'note.emptyRowsNotFilled':
    '有 {count, number} 行的所有变量都没有数值，因此不予填补。它们在导出时保留原位，但没有得分。',
  'note.constantVaries':
    '{columns} 在拟合所用的行中是常数，但在其他行中取了别的值。所有行都按该常数重建。{effect, select, counted {由此产生的损失计入这些行的误差和 Q。} none {某个步骤无法处理该常数，因此误差、Q 和离群标记都反映不出这一变化：请检查这些行。} other {常数没有尺度，因此误差、Q 和离群标记都反映不出这一变化：请检查这些行，或不做缩放再拟合。}}',
  'note.nearlyDependent':
    '{columns} 几乎可以由彼此精确推出。它们之间的差别太小，无法成为主成分，因此任何 k 都会丢失它。如果这一差别重要，请把其中一列换成它们的差。',
  'note.nearTie': '{kept} 与 {dropped} 的特征值几乎相等，保留哪一个可能取决于偶然。',
  'note.dominantFeature':
    '未做缩放时，仅 {column} 就占总方差的 {share}，因此 PC1 基本上就是该变量。',
  'note.hiddenComponents':
    '各变量的量级相差悬殊，有 {count, number} 个真实存在的主成分小到无法分辨。标准化后即可恢复。',

  'note.formulasGuarded':
    '有 {count, number} 个单元格会被电子表格当作公式执行，已在其开头加上单引号。',
  'note.labelsRenamed': '与 Scree 新增列同名的标签已重命名：{columns}。',

  'remedy.useAsFeature': '用作变量',
  'remedy.keepAsLabel': '保留为标签',
  'remedy.ignore': '不写入导出文件',
  'remedy.readAsData': '作为数据读取',
  'remedy.leaveRowOut': '剔除该行',
  'remedy.countAsMissing': '视为缺失',
  'remedy.readAsHeader': '作为表头读取',
  'remedy.useDecimalComma': '以逗号作小数点',
  'remedy.useDecimalPoint': '以句点作小数点',
  'remedy.fillWithMean': '用均值填补',
  'remedy.standardise': '标准化',
} as const;
