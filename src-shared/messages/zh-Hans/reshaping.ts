export const reshaping = {
  'problem.tooManyRowsToTranspose': '转置后，表格将超过 {limit, number} 列的上限。',
  'data.transpose': '行列转置',

  'note.joined': '已按 {file} 的“{theirs}”与“{ours}”匹配，添加 {count, number} 个标签：{items}。',
  'note.unmatchedRows':
    '有 {count, number} 行在 {file} 中没有匹配项：{items}。这些行保留原位，添加的标签为空。',
  'note.looseKeys':
    '有 {count, number} 个键在 {file} 中写法不同，已忽略大小写、空格或多余的零进行匹配：{items}。',
  'note.unusedSheetRows': '{file} 中有 {count, number} 行与表格的任何一行都不匹配：{items}。',
  'note.joinedNamesChanged': '{file} 中与表格重名的列已改名：{items}。',
  'note.inJoinedFile': '在 {file} 中：{said}',
  'note.keyWithoutJoin': '没有 --join 时，--on 不起作用。',
  'problem.inJoinedFile': '无法读取要连接的表格 {file}。{said}',
  'problem.sheetTooLarge':
    '它需要整体载入，但超过了 {rows, number} 行或 {cells, number} 个单元格的上限。',
  'problem.noOwnKey': '表格中没有可用于连接的列“{column}”。现有的列为 {columns}。',
  'problem.noJoinedKey': '{file} 中没有可用于连接的列“{column}”。现有的列为 {columns}。',
  'problem.noKeyMatches':
    '{file} 的各列（{theirs}）与表格的标签（{ours}）都没有共同的值。如果样本按列排列，请行列转置（--transpose）；否则请选择键（--on OURS=THEIRS）。',
  'problem.noLabelToJoinOn':
    '表格中没有可与 {file} 各行匹配的标签。如果样本按列排列，请行列转置（--transpose）；否则请选择键（--on OURS=THEIRS）。',
  'problem.severalKeysMatch':
    '有多列可以连接 {file} 与表格：{keys}。请选择其中之一作为键（--on）。',
  'problem.noRowMatches':
    '没有匹配的行：“{ours}”中的键形如“{ourKey}”，而 {file} 的“{theirs}”中的键形如“{theirKey}”。请另选一个键（--on）。',
  'problem.repeatedKey':
    '键“{key}”在 {file} 的“{column}”中重复出现，位于{places}。请为每个键只保留一行，或另选一个键（--on）。',
  'problem.nothingToJoin': '除键“{theirs}”外，{file} 没有可添加的列。',
} as const;
