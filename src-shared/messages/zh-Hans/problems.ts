export const problems = {
  'problem.cancelled': '已取消。',
  'problem.superseded': '此请求已被更新的请求取代。',
  'problem.badRequest': 'Scree 拒绝了一个无法识别的请求。',
  'problem.unexpected': 'Scree 内部出错：{detail}',
  'problem.workerStopped': '计算中途停止，很可能是内存不足。请关闭其他程序后重试。',

  'problem.fileMissing': '{path} 不存在，可能已被移动或删除。',
  'problem.notAFile': '{path} 是文件夹或设备，不是文件。',
  'problem.cannotRead': '无法读取 {path}。请确认你有权打开它，且它未被其他程序锁定。',
  'problem.sourceChanged': '{path} 在读取后已被修改。请重新打开。',
  'problem.folderMissing': '文件夹 {folder} 不存在，或无法在其中新建文件。请选择其他文件夹。',
  'problem.folderNotWritable': '你无权写入文件夹 {folder}。请选择其他文件夹。',
  'problem.fileNotWritable':
    '无法写入 {path}：该文件为只读，或已在其他程序中打开。请将其关闭，或换一个文件名。',
  'problem.partlyWritten':
    '无法写入 {path}，而 {files} 已是新结果，因此这些文件彼此不一致。请关闭正在使用它们的程序，然后重新导出。',
  'problem.diskFull': '{folder} 所在的磁盘已满。请释放一些空间后重试。',
  'problem.fileTooLarge': '{path} 将超过该位置允许的文件大小。请选择其他磁盘。',
  'problem.nameTooLong': '名称 {path} 太长。请换一个较短的名称。',
  'problem.outputFailed':
    '{reason, select, ENOSPC {接收标准输出的磁盘已满。请释放一些空间后重试。} other {无法写入标准输出（系统提示 {reason}）。}}',
  'problem.noRoomToUnpack':
    '此表格需要在临时文件夹 {folder} 中解压，但该文件夹已满或无法写入。请释放一些空间后重试。',
  'problem.fileFailed':
    '无法{action, select, read {读取} other {写入}} {path}（系统提示：{reason}）。',
  'problem.overwritesInput': '{path} 是正在分析的文件。请换一个文件名，以免将其覆盖。',

  'problem.emptyFile': '表格是空的，没有可读取的内容。',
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
  'problem.unknownEncoding':
    'Scree 无法识别编码“{encoding}”。常用的编码有 UTF-8、UTF-16LE、windows-1252 和 GB18030。',
  'problem.unknownSheet': '没有名为“{sheet}”的工作表。现有的工作表为：{sheets}。',
  'problem.unclosedQuote': '第 {line} 行的引号（"）始终没有闭合。请补全或删除它。',
  'problem.emptyHeaderRow': '第 {line} 行不能作为表头：该行为空，或超出了文件末尾。',
  'problem.headerMismatch':
    '第 {line} 行的表头有 {names, number} 个列名，但下方各行有 {cells, number} 个单元格。请检查分隔符和表头行；在逗号分隔的文件中，以逗号作小数点的数字须加引号。',
  'problem.mostlyRagged':
    '到第 {line} 行为止，大多数行的单元格数远少于 {columns, number} 列。请检查分隔符和表头行。',
  'problem.footerTooLong': '无法跳过末尾的 {rows, number} 行：最多只能跳过 {most, number} 行。',
  'problem.noRows': '表格只有表头，没有数据行。',

  'problem.cellTooLarge': '第 {line} 行有单元格超过了 1 MB 的上限。可能有引号未闭合。',
  'problem.rowTooLarge': '第 {line} 行过长，超过了每行 64 MB、每个单元格 1 MB 的上限。',
  'problem.tooManyColumns': '表格有 {columns, number} 列，上限为 {limit, number} 列。',
  'problem.tooManyRowsToTranspose': '转置后，表格将超过 {limit, number} 列的上限。',
  'problem.tooManyCells':
    '很宽的表格、转置的表格和工作簿须整体载入内存，而此表超过了 {limit, number} 个单元格的上限。请只保存其中一部分。',
  'problem.rowGroupTooLarge':
    '此 Parquet 文件的某个行组超过了 {limit, number} 个单元格的上限。请用更小的行组重新保存。',
  'problem.bothSidesTooLarge':
    '表格有 {rows, number} 行、{features, number} 个变量。两者中较小的一个不能超过 {limit, number}，请减少变量。',
  'problem.workbookTooLarge': '此工作簿解压后超过了 1 GB 的上限。请将工作表另存为 CSV。',
  'problem.sheetTooLarge':
    '工作表“{sheet}”一直延伸到单元格 {cell}，超过了 {limit, number} 个单元格的上限。请删除远离表格的零散单元格，或将工作表另存为 CSV。',
  'problem.gzipTooLarge':
    '此 gzip 文件解压后是原大小的 {ratio} 倍以上，且超过了 1 GB 的上限。如果它确实是表格，请先解压。',

  'problem.oneRow': '表格只有一行数据，而 PCA 至少需要两行。',
  'problem.noNumericColumn': '表格中没有数值列。请检查分隔符、小数点和表头行。',
  'problem.noFeatures': '已没有任何数值列作为变量。请将以下至少一列设为变量：{columns}。',
  'problem.onlyConstantColumns': '所有变量都取值恒定（{columns}），没有可供分析的方差。',
  'problem.tooFewCompleteRows':
    '{rows, number} 行中{rowsUsed, plural, =0 {没有一行} other {只有一行}}的变量值是齐全的，而 PCA 需要两行。缺失最多的是 {columns}：请去掉这些列，或用均值填补缺失值。',
  'problem.tooFewRowsLeft':
    '{rows, number} 行中{offered, plural, =0 {已没有一行} other {只剩一行}}可用于拟合，而 PCA 需要两行。请少留出或少剔除一些行。',
  'problem.holdoutValueAbsent': '没有哪一行的“{column}”为“{value}”，因此无法留出。',
  'problem.notNumeric': '“{column}”是文本而非数字，不能作为变量。',
  'problem.extremeValues':
    '“{column}”的数值过大或过小，无法计算平方。请换算单位，使其极差介于 1e-140 和 1e140 之间。',
  'problem.kOutOfRange': 'k 为 {k}，但它须在 1 到 {maxK}（此表的秩）之间。',
  'problem.noSheets': '指定了工作表，但此文件不是工作簿。',
  'problem.unknownColumn': '没有名为“{column}”的列。现有的列为：{columns}。',
  'problem.columnNamedTwice':
    '“{column}”被指定了两种角色。请只在 --features、--exclude 和 --ignore 之一中列出它。',
  'problem.jsonNeedsFile': '--json 和 -o - 都会写入标准输出。请为 -o 指定一个文件。',
} as const;
