export const layout = {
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
  'note.namedByLevel':
    '表头有多行，模型的变量是按其中一行的名称找到的：“{feature}”即“{column}”列，依此类推。请确认各列的顺序与训练表格一致。',
  'note.secondLevel':
    '{unit, select, row {工作表} other {文件}}第 {line} 行（“{text}”）用于补全上方的列名，未作为数据读取。',
  'note.tallyRow':
    '{unit, select, row {工作表} other {文件}}第 {line} 行（“{text}”）是未归入任何基因的读段计数，未作为数据读取。',
  'note.seriesMatrix': '文件标明表格从第 {line} 行开始。其上方的说明未读取。',
  'note.aboveFirstRow':
    '按所选设置，数据从{unit, select, row {工作表} other {文件}}第 {line} 行开始。其上方从第 {from} 行（“{text}”）起的内容未读取。',
  'note.belowLastRow':
    '按所选设置，数据到{unit, select, row {工作表} other {文件}}第 {line} 行结束。其下方的内容（从“{text}”起）未读取。',
  'note.secondTable':
    '{unit, select, row {工作表} other {文件}}第 {line} 行似乎是第二个表格的开头，但其各行仍作为第一个表格的一部分读取。',
  'note.aggregateRow':
    '{unit, select, row {工作表} other {文件}}第 {line} 行是上方各行的{kind, select, sum {总和} other {平均值}}，但仍作为数据读取。',
  'note.rowsSetApart':
    '表格下方单独列出的 {count, number} 行像是合计或平均值，但仍作为数据读取：{places}。',
  'note.doubledTabs': '有些单元格之间有多个制表符，已按一个读取，这样各行的长度一致。',
  'note.narrowGaps':
    '有 {count, number} 行中的单个空格被当作单元格的分隔，但它也可能位于名称或数字之内：{places}。请检查读入的表格。',
  'note.repeatedHeaders': '有 {count, number} 行与表头重复，已跳过：{places}。',
  'note.otherHeaders':
    '有 {count, number} 行像是另一个表头，且与第一个表头不同：{places}。所有行都按第一个表头读取，请检查各列的顺序是否一致。',
  'note.rowNames': '表头少一个单元格，与 R 写出的格式相同，因此第一列作为行名读取。',
  'note.unnamedLastColumn': '表头少一个单元格。列名已依次分配给前面各列，最后一列没有名称。',
  'note.repeatedNames': '重复的列名已加上编号：{columns}。',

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
  'note.emptyRowsSkipped': '已跳过 {count, number} 个空行：{places}。',
  'note.emptyRowsKept': '有 {count, number} 行没有任何值，其位置保持不变：{places}。',
  'note.summaryRows':
    '有 {count, number} 行像是合计或平均值，但仍作为数据读取：{places}。请将其从文件中删除，或在窗口中选中后选择“从拟合中剔除”。',
  'note.outerSummaries':
    '有 {count, number} 行的名称像是合计或统计量，但仍作为数据读取：{places}。',
  'note.maybeOrdering': '{columns} 目前是变量，但逐行递增，像是标识符或时间。要改为标签吗？',
  'note.tableBeside': '{columns} 似乎属于并排的另一张表，但目前是变量。',
  'note.lastRowIsTotal': '作为数据读取的最后一行是其余各行之和。合计行会主导分析结果。',
  'note.rowIsTotal':
    '{column} 为 {value} 的那一行是其余各行之和，但仍作为数据读取。合计行会主导分析结果，请将其从文件中删除。',
  'remedy.readAsData': '作为数据读取',
  'remedy.leaveRowOut': '剔除该行',
  'remedy.readAsHeader': '作为表头读取',
  'remedy.endAbove': '表格到其上方为止',
  'remedy.startBelow': '表格从其下方开始',
  'remedy.noQuotes': '将引号作为文本',
  'remedy.everyTab': '按每个制表符分隔',
  'remedy.wideSpaces': '仅按多个空格分隔',
  'remedy.nameFirstColumn': '列名从第一列开始',
  'remedy.readRowNames': '将第一列作为行名',
  'problem.firstAfterLast':
    '数据首行（{unit, select, row {工作表} other {文件}}第 {first} 行）不能在末行（第 {last} 行）之后。',
  'problem.pastTheEnd':
    '没有第 {line} 行：{unit, select, row {工作表} other {文件}}到第 {count} 行结束。',
  'problem.notBelowHeader':
    '{unit, select, row {工作表} other {文件}}第 {line} 行不能作为数据，因为表头在第 {header} 行。请选择更靠后的行，或改选表头。',
  'problem.insideQuotes':
    '第 {line} 行不能作为数据首行：它位于从第 {from} 行开始的带引号单元格之内。请改选其他行，或将引号作为普通字符。',
  'problem.emptyFile': '表格是空的，没有可读取的内容。',
  'problem.unclosedQuote':
    '第 {line} 行的引号（"）始终没有闭合。请补全或删除它，或将引号作为普通字符。',
  'problem.emptyHeaderRow': '第 {line} 行不能作为表头：该行为空，或超出了文件末尾。',
  'problem.headerMismatch':
    '第 {line} 行的表头有 {names, number} 个列名，但下方各行有 {cells, number} 个单元格。请检查分隔符和表头行；在逗号分隔的文件中，以逗号作小数点的数字须加引号。',
  'problem.mostlyRagged':
    '到第 {line} 行为止，大多数行的单元格数远少于 {columns, number} 列。请检查分隔符和表头行。',
  'problem.footerTooLong': '无法跳过末尾的 {rows, number} 行：最多只能跳过 {most, number} 行。',
  'problem.noRows': '表格只有表头，没有数据行。',
} as const;
