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
  'problem.nameForbidden': 'Windows 不允许将文件命名为“{name}”。请换一个名称。',
  'problem.outputFailed':
    '{reason, select, ENOSPC {接收标准输出的磁盘已满。请释放一些空间后重试。} other {无法写入标准输出（系统提示 {reason}）。}}',
  'problem.noRoomToUnpack':
    '此表格需要在临时文件夹 {folder} 中解压，但该文件夹已满或无法写入。请释放一些空间后重试。',
  'problem.fileFailed':
    '无法{action, select, read {读取} other {写入}} {path}（系统提示：{reason}）。',
  'problem.overwritesInput': '{path} 是正在分析的文件。请换一个文件名，以免将其覆盖。',

  'problem.unknownEncoding':
    'Scree 无法识别编码“{encoding}”。常用的编码有 UTF-8、UTF-16LE、windows-1252 和 GB18030。',
  'problem.cellTooLarge': '第 {line} 行有单元格超过了 1 MB 的上限。可能有引号未闭合。',
  'problem.rowTooLarge': '第 {line} 行过长，超过了每行 64 MB、每个单元格 1 MB 的上限。',
  'problem.tooManyColumns': '表格有 {columns, number} 列，上限为 {limit, number} 列。',
  'problem.tooManyCells':
    '很宽的表格、转置的表格和工作簿须整体载入内存，而此表超过了 {limit, number} 个单元格的上限。请只保存其中一部分。',
  'problem.bothSidesTooLarge':
    '表格有 {rows, number} 行、{features, number} 个变量。两者中较小的一个不能超过 {limit, number}，请减少变量。',
  'problem.oneRow': '表格只有一行数据，而 PCA 至少需要两行。',
  'problem.onlyConstantColumns': '所有变量都取值恒定（{columns}），没有可供分析的方差。',
  'problem.tooFewCompleteRows':
    '{rows, number} 行中{rowsUsed, plural, =0 {没有一行} other {只有一行}}的变量值是齐全的，而 PCA 需要两行。缺失最多的是 {columns}：请去掉这些列，或用均值填补缺失值。',
  'problem.tooFewRowsLeft':
    '{rows, number} 行中{offered, plural, =0 {已没有一行} other {只剩一行}}可用于拟合，而 PCA 需要两行。请少留出或少剔除一些行。',
  'problem.holdoutValueAbsent': '没有哪一行的“{column}”为“{value}”，因此无法留出。',
  'problem.extremeValues':
    '“{column}”的数值过大或过小，无法计算平方。请换算单位，使其极差介于 1e-140 和 1e140 之间。',
  'problem.kOutOfRange': 'k 为 {k}，但它须在 1 到 {maxK}（此表的秩）之间。',
  'problem.unknownColumn': '没有名为“{column}”的列。现有的列为：{columns}。',
  'problem.columnNamedTwice':
    '“{column}”被指定了两种角色。请只在 --features、--exclude 和 --ignore 之一中列出它。',
  'problem.jsonNeedsFile': '--json 和 -o - 都会写入标准输出。请为 -o 指定一个文件。',
} as const;
