export const common = {
  'common.more': '另外 {count, number} 项',
  'common.betweenSentences': '',
  'common.close': '关闭',
  'common.place': '第 {at} {unit, select, line {行} row {行} other {列}}',
  'common.textAtPlace': '第 {at} {unit, select, line {行} row {行} other {列}}的“{text}”',
  'common.result': '{k, number} 个主成分保留了 {features, number} 个变量 {share} 的方差',

  'role.feature': '变量',
  'role.label': '标签',
  'role.ignored': '忽略',

  'stage.unpacking': '正在解压文件',
  'stage.reading': '正在读取表格',
  'stage.measuring': '正在统计各变量',
  'stage.solving': '正在求解主成分',
  'stage.writing': '正在写入文件',
} as const;
