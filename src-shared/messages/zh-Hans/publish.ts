export const publish = {
  'explore.table': '载荷表',
  'explore.table.question': '每个主成分包含哪些变量？',
  'explore.ranking': '排名',
  'explore.ranking.question': '哪些行的综合得分最高？',

  'printed.loadings': '主成分载荷',
  'printed.pattern': '模式矩阵',
  'printed.structure': '结构矩阵',
  'printed.structure.about': '各变量与各主成分的相关系数。粗体表示该变量模式载荷最大的主成分。',
  'printed.correlations': '主成分相关矩阵',
  'printed.component': '主成分',
  'printed.label': '变量标签',
  'printed.communality': '共同度',
  'printed.variance': '方差',
  'printed.share': '方差贡献率（%）',
  'printed.cumulative': '累计贡献率（%）',
  'printed.items': '变量数',
  'printed.alpha': '克隆巴赫 α',
  'printed.alpha.standardised': '标准化 α',
  'printed.method':
    '对 {rows, number} 行做主成分分析，{rotation, select, none {未旋转} other {经 {rotation} 旋转}}。',
  'printed.reversed': '{mark} 表示该变量在分析前已反向计分。',
  'printed.rescaled': '各载荷已除以所属变量的标准差。',
  'printed.hidden': '绝对值小于 {cutOff, number, ::.00####} 的值留空。',
  'printed.cross': '{mark} 交叉载荷：在多个主成分上达到 {cutOff, number, ::.00####}。',
  'printed.alpha.about': 'α 按在该主成分上载荷最大的变量计算，负载荷的变量已反向计分。',
  'printed.someFeatures':
    '仅显示 {total, number} 个变量中最强的 {count, number} 个；导出的表格包含全部。',
  'printed.someComponents':
    '仅显示 {total, number} 个主成分中的前 {count, number} 个；导出的表格包含全部。',
  'printed.cutOff': '隐藏小于此值的载荷',
  'printed.cutOff.refused': '请输入 0 到 1 之间的数，如 0.4。输入 0 则不隐藏。',
  'printed.copy.hint': '复制后可作为表格粘贴到文字处理软件或电子表格中',
  'printed.summary':
    '{cross, plural, =0 {没有} other {# 个}}变量在多个主成分上有载荷，{weak, plural, =0 {每个变量都达到阈值} other {# 个变量在所有主成分上都低于阈值}}。',

  'composite.title': '综合得分',
  'composite.score': '综合得分',
  'composite.rank': '名次',
  'composite.formula': '综合得分 = {formula}。',
  'composite.about':
    '各保留主成分按其在保留方差中的占比计权。载荷之和小于 0 的主成分会被反向，除非你已手动翻转它。',
  'composite.weights': '指标权重',
  'composite.indicator': '指标',
  'composite.direction': '方向',
  'composite.directionOf': '{name} 的方向',
  'composite.better.more': '越大越好',
  'composite.better.less': '越小越好',
  'composite.weight': '权重',
  'composite.share': '占比（%）',
  'composite.weight.about':
    '权重是指标朝“好”的方向变动一个标准差时综合得分的增量；负权重表示其作用与该方向相反。',
  'composite.against': '作用与其方向相反',
  'composite.ranked':
    '已对 {count, number} 行排名{unranked, plural, =0 {} other {；# 行没有得分，未参与排名}}。',
  'composite.ties': '得分最高者为第 1 名，得分相同则名次并列。',
  'composite.ends': '此处为 {total, number} 行中的前 {count, number} 行和后 {count, number} 行。',
  'composite.include': '在导出的表格和报告中加入综合得分与名次',
  'note.flippedAgainst':
    '{names} 已翻转，{count, plural, other {其}}载荷之和为负，并按此方向计入综合得分。若非本意，请取消翻转。',
  'note.countsAgainst':
    'k = {k, number} 时，{columns} 的值越大，综合得分{better, select, more {越低，但目前视为“越大越好”。若其实越小越好，请将其反向；否则} other {越高，但已设为“越小越好”。请检查其方向，或}}换一个 k 试试。',

  'exporting.options': '导出的列与 CSV 格式',
  'exporting.columns': '得分之外的列',
  'exporting.keepFeatures': '原始变量',
  'exporting.keepFeatures.hint': '按读入的数值，列在得分之前',
  'exporting.composite': '综合得分与名次',
  'exporting.composite.hint': '各保留主成分按方差加权',
  'exporting.featuresMoved': '{size}。导出时标签和原始变量在最前',
  'note.otherLabels':
    '此表的标签列与训练表不同（{columns} 只出现在其中一个表中），因此两份导出的列不一致。',

  'tables.loadings_table': '载荷表',
  'tables.loadings_table.hint': '按发表格式排序，含共同度与 α',
  'tables.structure_table': '结构矩阵',
  'tables.structure_table.hint': '顺序与载荷表相同',
  'tables.component_correlations': '主成分相关矩阵',
  'tables.component_correlations.hint': '旋转后各主成分之间的相关系数',
  'tables.composite_weights': '指标权重',
  'tables.composite_weights.hint': '各指标在综合得分中的权重与方向',
} as const;
