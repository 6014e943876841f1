export const formats = {
  'note.sheetChosen': '工作簿有 {count} 个工作表。已读取“{sheet}”，它是第一个含有表格的工作表。',
  'note.declaredLabel': '文件将 {columns} 声明为类别或文本，因此保留为标签。',
  'problem.binaryFile':
    '这是二进制文件，不是文本表格。Scree 可打开 CSV 及类似的文本、.xlsx、Parquet 和 gzip 文件。如果它是 UTF-16 文本，请将编码选为 UTF-16LE 或 UTF-16BE。',
  'problem.markupFile':
    '无论文件名如何，其内容实际上是{form, select, json { JSON} other {网页或 XML}}，Scree 无法读取。请将表格另存为 .xlsx 或 CSV。',
  'problem.oldWorkbook':
    '这是旧版（.xls）或有密码保护的工作簿。请另存为不带密码的 .xlsx，或另存为 CSV。',
  'problem.otherArchive':
    '这是 zip 压缩包，不是 .xlsx 工作簿。请先解压，或将表格另存为 .xlsx 或 CSV。',
  'problem.damagedFile':
    '此{form, select, gzip { gzip 文件} workbook {工作簿} other { Parquet 文件}}已损坏或不完整（{detail}）。请重新保存或下载。',
  'problem.unknownSheet': '没有名为“{sheet}”的工作表。现有的工作表为：{sheets}。',
  'problem.rowGroupTooLarge':
    '此 Parquet 文件的某个行组超过了 {limit, number} 个单元格的上限。请用更小的行组重新保存。',
  'problem.workbookTooLarge': '此工作簿解压后超过了 1 GB 的上限。请将工作表另存为 CSV。',
  'problem.sheetTooLarge':
    '工作表“{sheet}”一直延伸到单元格 {cell}，超过了 {limit, number} 个单元格的上限。请删除远离表格的零散单元格，或将工作表另存为 CSV。',
  'problem.gzipTooLarge':
    '此 gzip 文件解压后是原大小的 {ratio} 倍以上，且超过了 1 GB 的上限。如果它确实是表格，请先解压。',

  'problem.noSheets': '指定了工作表，但此文件不是工作簿。',
} as const;
