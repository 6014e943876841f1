export const reshaping = {
  'problem.tooManyRowsToTranspose': '转置后，表格将超过 {limit, number} 列的上限。',
  'data.transpose': '行列转置',

  'note.joined': '已按 {file} 的“{theirs}”与“{ours}”匹配，添加标签：{items}。',
  'note.unmatchedRows':
    '有 {count, number} 行在 {file} 中没有匹配项：{items}。这些行保留原位，添加的标签为空。',
  'note.looseKeys':
    '有 {count, number} 个键在 {file} 中写法不同，已忽略大小写、空格或多余的零进行匹配：{items}。',
  'note.unusedSheetRows': '{file} 中有 {count, number} 行与表格的任何一行都不匹配：{items}。',
  'note.joinedNamesChanged': '{file} 中与表格重名的列已改名：{items}。',
  'note.inJoinedFile': '在 {file} 中：{said}',
  'note.keyWithoutJoin': '没有 --join 时，--on 不起作用。',
  'problem.inJoinedFile': '无法读取要连接的表格 {file}。{said}',
  'problem.joinedTooLarge':
    '它需要整体载入，但超过了 {rows, number} 行或 {cells, number} 个单元格的上限。',
  'problem.noOwnKey': '表格中没有可用于连接的列“{column}”。现有的列为 {columns}。',
  'problem.noJoinedKey': '{file} 中没有可用于连接的列“{column}”。现有的列为 {columns}。',
  'problem.noKeyMatches':
    '{file} 的各列（{theirs}）与表格的标签（{ours}）都没有共同的值。如果样本按列排列，请行列转置；否则请选择键。',
  'problem.noLabelToJoinOn':
    '表格中没有可与 {file} 各行匹配的标签。如果样本按列排列，请行列转置；否则请选择键。',
  'problem.severalKeysMatch': '有多列可以连接 {file} 与表格：{keys}。请选择其中之一作为键。',
  'problem.noRowMatches':
    '没有匹配的行：“{ours}”中的键形如“{ourKey}”，而 {file} 的“{theirs}”中的键形如“{theirKey}”。请另选一个键。',
  'problem.repeatedKey':
    '键“{key}”在 {file} 的“{column}”中重复出现，位于{places}。请为每个键只保留一行，或另选一个键。',
  'problem.nothingToJoin': '除键“{theirs}”外，{file} 没有可添加的列。',

  'remedy.transpose': '行列转置',
  'remedy.pivot': '转为宽表',
  'remedy.useAsSamples': '每列都作为样本',
  'remedy.identifyRows': '保留所有列',
  'remedy.leaveColumnOut': '略去此列',
  'reshape.wouldGive': '行列转置后将得到 {rows, number} 行、{features, number} 个变量：{first}。',
  'note.axisInRows':
    '“{column}”是{order, select, even {等间距的坐标轴} other {坐标轴}}而非测量值，样本似乎按列排列。{outcome}',
  'note.replicatesInColumns':
    '样本似乎按列排列：各列像是重复样本，“{column}”像是被测对象的名称。照此分析，PC1 可能只反映各行数值的大小。{outcome}',
  'note.groupsInRow': '{place}是分组（{groups}）而非测量值，样本似乎按列排列。{outcome}',
  'note.axisNamesFeatures': '“{column}”是坐标轴，因此用作变量名，不作为样本。',
  'note.annotationColumns': '{columns} 是对变量的注释，不是样本，已略去。',
  'note.codedGroups': '{columns} 是分组代码，因此作为标签。',
  'note.annotationsWithoutReshaping': '没有 --transpose 或 --pivot 时，--annotations 不起作用。',
  'note.looksLong':
    '{features, plural, =1 {只有一个变量，主成分分析没有意义。} other {}}这似乎是长表：“{values}”包含不同项目的数值，需要为每个“{names}”（如 {first}）各设一列。',
  'note.pivoted':
    '已转为宽表：每个“{names}”一列，共 {count, number} 列“{values}”；按 {identifiers} 区分，共 {rows, number} 行。{gaps, plural, =0 {} other {有 # 个组合不存在，计为缺失。}}此后的提示按宽表的行计数。',
  'note.leftOutOfPivot': '{columns} 只是对名称或单个数值的说明，或是行号，未列入宽表。',
  'note.splitsRows': '看似属于同一行的数值在“{column}”上各不相同，因此行被拆开并留下缺失值。',
  'problem.noSamplesLeft': '没有可作为样本的列。请减少注释列，或不要行列转置。',
  'problem.columnOfFile':
    '{columns} 属于原文件，不在变形后的表格中。要在变形前略去，请使用 {flags}',
  'problem.pivotOnOneColumn': '“{names}”不能既是名称列又是数值列。请选择两个不同的列。',
  'problem.noValuesToPivot': '“{values}”中没有数字。请先选名称列，再选数值列。',
  'problem.nothingIdentifiesRows':
    '除“{names}”和“{values}”外，没有哪一列能说明数值属于哪一行。请添加一列，例如样本名称。',
  'problem.repeatedPair':
    '“{row}”的“{name}”有多个值，位于{places}。请删除其中之一，或添加一列加以区分。',
  'problem.tooLongToPivot':
    '长表需要整体载入，而此表超过了 {rows, number} 行或 {cells, number} 个单元格的上限。',
  'problem.tooManyNamesToPivot': '转为宽表后，表格将超过 {limit, number} 列的上限。',
  'problem.pivotTooLarge':
    '转为宽表后将有 {rows, number} 行、{count, number} 列，超过 {limit, number} 个单元格的上限。请略去不用于区分行的列。',

  'reshape.title': '表格形状与标签',
  'reshape.pivot': '长表转宽表',
  'reshape.pivot.names': '名称列',
  'reshape.pivot.values': '数值列',
  'reshape.choose': '请选择…',
  'reshape.corner': '转置后表格的开头',
  'reshape.annotations': '注释列',
  'reshape.annotationCount': '注释列（{count, number}）…',
  'reshape.annotationsHint':
    '请勾选文件中用于说明变量的列，例如基因位置或单位。这些列会在表格变形前略去。',
  'reshape.annotationsGuess': '由 Scree 判断',
  'reshape.annotationsTake': '使用所选',
  'reshape.join': '从文件添加标签…',
  'reshape.joinHint': '按两表共有的列连接另一张表格，例如样本信息表',
  'reshape.joined': '标签来自 {file}',
  'reshape.joinOther': '选择其他文件',
  'reshape.ourKey': '本表的键',
  'reshape.theirKey': '该表的键',
  'reshape.unjoin': '移除连接的标签',
  'report.data.pivoted': '长表已转为宽表，每个“{names}”各有一列“{values}”。',
  'report.data.joined': '连接的标签来自',
  'report.data.key': '连接所用的键',
  'report.data.noRowNames': '第一列不是行名',
  'report.data.hiddenSkipped': '已略去隐藏的行',
  'report.data.readAs': '读作数字的词语',
  'report.data.belowLimit': '低于检出限的值',
  'report.data.belowLimit.missing': '缺失',
  'report.data.belowLimit.half': '检出限的一半',
} as const;
