export const formats = {
  'note.sheetChosen': '工作簿有 {count} 个工作表。已读取“{sheet}”，它是第一个含有表格的工作表。',
  'note.memberChosen':
    '压缩包中有 {count} 个可能是表格的文件。已读取“{sheet}”，它是文件名像表格的文件中最大的一个。',
  'note.hiddenRows': '工作表中有 {count, number} 行被筛选或手动隐藏。这些行已与其他行一同读取。',
  'note.hiddenRowsSkipped': '已略去工作表中隐藏的 {count, number} 行。',
  'remedy.skipHiddenRows': '略去隐藏的行',
  'note.userMissing': '{columns} 中有 {count, number} 个值是文件声明的缺失值代码，已计为缺失。',
  'note.weightsIgnored':
    '文件为各行指定了权重{column, select, none {} other {（“{column}”）}}。Scree 对每行只计一次。',
  'note.declaredLabel': '文件将 {columns} 声明为类别或文本，因此保留为标签。',
  'problem.binaryFile':
    '这是二进制文件，不是文本表格。Scree 可打开 CSV 及类似的文本、.xlsx、.xls、.ods、SPSS .sav、Stata .dta、Parquet、NumPy .npy 和 ARFF 文件，以及它们的 zip 或 gzip 压缩包。如果它是 UTF-16 文本，请将编码选为 UTF-16LE 或 UTF-16BE。',
  'problem.markupFile':
    '无论文件名如何，其内容实际上是{form, select, json { JSON} other {网页或 XML}}，Scree 无法读取。请将表格另存为 .xlsx 或 CSV。',
  'problem.lockedWorkbook': '此工作簿有密码保护。请另存为不带密码的文件，或另存为 CSV。',
  'problem.otherArchive':
    '这是 zip 或 gzip 压缩包，但其中没有找到表格。请先解压，或将表格另存为 .xlsx 或 CSV。',
  'problem.lockedMember':
    '压缩包中的“{name}”有密码保护，或使用了 Scree 不支持的压缩方式。请先解压。',
  'problem.damagedFile':
    '此{form, select, gzip { gzip 文件} zip { zip 压缩包或工作簿} parquet { Parquet 文件} spss { SPSS 文件} stata { Stata 文件} numpy { NumPy 文件} arff { ARFF 文件} xls { .xls 工作簿} other {工作簿}}已损坏或不完整（{detail}）。请重新保存或下载。',
  'problem.pickleFile':
    '这是 Python pickle 文件。它可以执行代码，因此 Scree 不会打开。请用 numpy.save 保存表格，或另存为 Parquet 或 CSV。',
  'problem.arrayType':
    '此 NumPy 数组存放的是{type, select, O { Python 对象} records {结构化记录} other { {type} 类型的值}}，而 Scree 只读取实数数组。请用 astype(float) 转换，或将表格另存为 Parquet 或 CSV。',
  'problem.arrayShape':
    '此 NumPy 数组有 {count, number} 个维度，形状为 ({shape})，而表格应有两个维度。请调整形状，使每行是一个样本，每列是一个变量。',
  'problem.stataVersion':
    '此 Stata 文件的格式版本为 {version}，而 Scree 可读取 110 至 119。请用 saveold 保存，或另存为 CSV。',
  'problem.arffLine':
    '无法读取此 ARFF 文件的第 {line, number} 行。属性必须是 numeric、nominal、string 或 date 类型，每行须为每个属性给出一个值，且引号必须成对。',
  'problem.unknownSheet': '没有名为“{sheet}”的工作表。现有的工作表为：{sheets}。',
  'problem.rowGroupTooLarge':
    '此 Parquet 文件的某个行组超过了 {limit, number} 个单元格的上限。请用更小的行组重新保存。',
  'problem.workbookTooLarge': '此工作簿解压后超过了 1 GB 的上限。请将工作表另存为 CSV。',
  'problem.sheetTooLarge':
    '工作表“{sheet}”一直延伸到单元格 {cell}，超过了 {limit, number} 个单元格的上限。请删除远离表格的零散单元格，或将工作表另存为 CSV。',
  'problem.gzipTooLarge':
    '此压缩文件解压后是原大小的 {ratio} 倍以上，且超过了 1 GB 的上限。如果它确实是表格，请先解压。',

  'problem.noSheets': '指定了工作表，但此文件不是工作簿。',
} as const;
