export const reduceView = {
  'reduce.byThreshold':
    '这是达到 {threshold, number, ::percent .##########} 所需的最少个数。据此重构表格会损失 {lost}。',
  'reduce.byCount': '据此重构表格会损失 {lost}。',
  'reduce.everything': '此表没有更多的主成分，因此重构没有任何损失。',
  'reduce.hidesMore': '在当前缩放方式下无法分辨更多的主成分，因此量级较小的变量会丢失。',
  'reduce.nearlyAll': '只丢失了几乎相同的列之间的差别，因为它小到无法分辨。',
  'reduce.waiting': '正在求解主成分…',
  'reduce.projecting': '正在计算得分…',
  'reduce.dragHint': '拖动以调整 k',
  'reduce.marker': '图表“{title}”上的 k',

  'reduce.eigenvalues': '特征值',
  'reduce.eigenvaluesHint': '单击一行以选择 k',
  'reduce.column.k': 'k',
  'reduce.column.eigenvalue': '特征值',
  'reduce.column.share': '贡献率',
  'reduce.column.cumulative': '累计贡献率',

  'reduce.componentPrefix': 'PC',
  'reduce.axis.x': '横轴主成分',
  'reduce.axis.y': '纵轴主成分',
  'reduce.colourBy': '着色依据',
  'reduce.noColour': '不着色',
  'reduce.colourByLabel': '颜色：{name}',
  'reduce.shadeByColumn': '深浅：{name}',
  'reduce.findColumn': '其他列…',
  'reduce.columnName': '列名',
  'reduce.noSuchColumn': '没有名称含“{typed}”的标签或数值列。',
  'reduce.row': '第 {row, number} 行',

  'reduce.table': '降维表',
  'reduce.tableHint': '{size}，与导出的内容一致',
  'reduce.gap': '无得分',
  'reduce.noScores': '此行含缺失值，导出时其得分为空',

  'notes.list': '提示',
  'notes.folded':
    '{warnings, plural, =0 {{notes, number} 条提示} other {另有 # 条警告{notes, plural, =0 {} other {、# 条提示}}}}',
} as const;
