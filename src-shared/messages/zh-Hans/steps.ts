const number = (name: string) => `{${name}, number, ::group-off .##########}`;
const SUM = `{offset, plural, =0 {x} other {${number('offset')} + x}}`;
const LOG = `{base, select, e {ln} other {log{base}}}(${SUM})`;
const VALUES = '{scope, select, all {所有数值} other {{columns} 的数值}}';
const ENDS = `{from, select, none {{to, select, none {整个轴} other {至 {to}}}} other {{to, select, none {自 {from}} other {{from} 至 {to}}}}}`;
const NO_OPTIONS = '该步骤没有参数。';
const FINITE = '该步骤要求数值不能大到无法计算';

export const steps = {
  'step.log.name': LOG,
  'step.log.hint': '压缩较大的数值，把比值变为差值',
  'step.log.method': `${VALUES}均作 ${LOG} 变换。`,
  'step.log.needs': `对数 ${LOG} 要求 ${SUM} 大于 0`,
  'step.log.allowed': '底数为 e、2 或 10，偏移量为数字。',
  'step.log.option.base': '底数',
  'step.log.option.offset': '偏移量',

  'step.sqrt.name': '平方根',
  'step.sqrt.hint': '温和地压缩较大的计数，允许零值',
  'step.sqrt.method': `${VALUES}均取平方根。`,
  'step.sqrt.needs': '平方根要求数值不小于 0',
  'step.sqrt.allowed': NO_OPTIONS,

  'step.reverse.name': '反向计分',
  'step.reverse.hint': '把越小越好的项目反转过来',
  'step.reverse.method': `${VALUES}均作反向处理（最小值 + 最大值 − 原值，取自参与拟合的观测）。`,
  'step.reverse.needs': FINITE,
  'step.reverse.allowed': NO_OPTIONS,

  'step.total.name': '行总和 {sum, number, ::.##########}',
  'step.total.hint': '把每一行缩放到相同的总和',
  'step.total.method': '每个观测均缩放至总和为 {sum, number, ::.##########}。',
  'step.total.needs': '按总和缩放要求一行之和不为 0',
  'step.total.allowed': '总和为大于 0 的数字。',
  'step.total.option.sum': '总和',

  'step.clr.name': '中心化对数比',
  'step.clr.hint': '按比值比较整体中的各个部分',
  'step.clr.method': `每个观测均{offset, plural, =0 {} other {在各部分加上 ${number('offset')} 后}}作中心化对数比变换。`,
  'step.clr.needs': `中心化对数比要求 ${SUM} 大于 0`,
  'step.clr.allowed': '偏移量为数字。',
  'step.clr.option.offset': '偏移量',

  'step.snv.name': 'SNV',
  'step.snv.hint': '去除每一行的偏移和大小',
  'step.snv.method': '每个观测均减去其自身均值，再除以其自身标准差（标准正态变量变换，SNV）。',
  'step.snv.needs': 'SNV 要求一行之中的数值不全相同',
  'step.snv.allowed': NO_OPTIONS,

  'step.msc.name': 'MSC',
  'step.msc.hint': '使每一行的偏移和大小与平均行一致',
  'step.msc.method': '以参与拟合的观测的均值为参照，进行多元散射校正（MSC）。',
  'step.msc.needs': 'MSC 要求一行随平均行而变化',
  'step.msc.allowed': NO_OPTIONS,

  'step.savgol.name':
    'Savitzky–Golay {derivative, plural, =0 {平滑} =1 {一阶导数} =2 {二阶导数} other {三阶导数}}',
  'step.savgol.hint': '平滑每一行，或求其斜率、曲率',
  'step.savgol.method':
    '每个观测均用 Savitzky–Golay 滤波器（窗口 {window} 点，多项式阶数 {order}）{derivative, plural, =0 {平滑} =1 {求一阶导数} =2 {求二阶导数} other {求三阶导数}}。',
  'step.savgol.needs': FINITE,
  'step.savgol.allowed':
    '窗口为 3 到 201 的奇数。多项式阶数小于窗口且不超过 10。导数为 0 到 3，且不超过多项式阶数。',
  'step.savgol.option.window': '窗口',
  'step.savgol.option.order': '阶数',
  'step.savgol.option.derivative': '导数',

  'step.diff.name': '与上一行之差',
  'step.diff.hint': '把随时间的水平值变为变化量',
  'step.diff.method': '每个观测均替换为它与前一个观测之差（一阶差分）。',
  'step.diff.needs': FINITE,
  'step.diff.allowed': NO_OPTIONS,

  'step.range.name': `范围：${ENDS}`,
  'step.range.hint': '只保留轴上某一段的变量',
  'step.range.method': `变量限定在轴上的一段范围内（${ENDS}）。`,
  'step.range.needs': FINITE,
  'step.range.allowed': '两端均为数字，留空的一端不设限。',
  'step.range.option.from': '从',
  'step.range.option.to': '到',

  'step.present.name': '在 {share, number, ::percent .##} 的行中出现',
  'step.present.hint': '去掉经常为零或缺失的变量',
  'step.present.method':
    '只保留在{share, plural, =1 {所有} other {至少 {share, number, ::percent .##} 的}}观测中既不为零也不缺失的变量。',
  'step.present.needs': FINITE,
  'step.present.allowed': '比例大于 0 且不超过 1，例如 0.5。',
  'step.present.option.share': '行的比例',

  'step.top.name': '方差最大的 {count, number} 个',
  'step.top.hint': '保留变化最大的变量',
  'step.top.method': '至多保留方差最大的 {count, number} 个变量。',
  'step.top.needs': FINITE,
  'step.top.allowed': '个数为不小于 1 的整数。',
  'step.top.option.count': '变量数',

  'problem.cellOutsideStep':
    '{needs}，但“{column}”在第 {at} {unit, select, line {行} row {行} other {列}}的值{isFirst, select, true {} other {经过此前的步骤后}}为 {value}。{way, select, row {请更正或删除该行} offset {请为该步骤设置大于 0 的偏移量，或去掉该步骤或该列再拟合} cell {请更正该单元格，或去掉该步骤或该列再拟合} other {请更改步骤或其顺序}}。',
  'problem.rowOutsideStep':
    '{needs}，但第 {at} {unit, select, line {行} row {行} other {列}}并非如此。请更正或删除它{way, select, row {} other {，或去掉该步骤再拟合}}。',
  'problem.emptyInFittedRows':
    '拟合所用的行在 {columns} 中没有任何数值，而按行处理的步骤需要数值。请把这样的列设为标签，或将其忽略。',
  'problem.tooFewForStep':
    '步骤“{step}”至少需要 {fewest} 个变量，但只有 {count, number} 个。请更改该步骤或此前的步骤。',
  'problem.stepKeepsNothing':
    '步骤“{step}”没有保留 {count, number} 个变量中的任何一个。请更改它，或去掉它再拟合。',
  'problem.noAxis':
    '范围要求变量的名称是轴上依次排列的位置，例如“1100 nm”。现有的是 {columns}。请把其他列设为标签，或去掉该步骤再拟合。',
  'note.rebuiltUnits': '{step} 无法还原，因此重构值及其误差采用该步骤之后的单位。',
  'note.featuresKept': '步骤“{step}”保留了 {count, number} 个变量中的 {kept, number} 个。',
  'note.stepColumnsIdle': '某个步骤限定于 {columns}，但它们不是变量，因此该步骤对其不起作用。',
  'note.noRowAbove': '有 {count, number} 行的上方没有可供求差的完整行，因此没有得分。',
  'note.newestFirst':
    '“{column}”中的日期是倒序的，因此与上一行之差的符号相反，且记在较早的日期上。请在文件中把最早的行放在最前。',
  'note.leftOutOutsideStep':
    '在排除的行中，有 {count, number} 行含有某个步骤无法处理的数值，因此没有得分。',

  'stage.filling': '正在填补缺失值',
  'problem.imputeKTooLarge':
    '无法用 {k, number} 个主成分填补缺失值，此表最多允许 {most} 个。请减少个数，或用均值填补。',
  'note.fillingUnsettled':
    '用 PCA 填补缺失值在 {rounds} 轮后仍未收敛，因此填补值并不可靠。请减少所用的主成分，或去掉缺失最多的列。',

  'problem.tooManyLevels':
    '“{column}”有 {count, number} 个水平，而分类变量最多只能有 {limit} 个。请把它保留为标签，或先合并少见的水平。',
  'note.levelGaps':
    '有 {count, number} 行缺少“{column}”的水平，因此{isFilled, select, true {以各水平所占的比例填补} other {没有得分}}。',
  'note.unknownLevels':
    '有 {count, number} 行的“{column}”是拟合时未出现过的水平（{levels}），因此没有得分。',
  'note.levelsAlike':
    '“{column}”的某些值只有大小写不同，已视为不同的值：{levels}。如果它们相同，请统一写法。',

  'problem.tooFewMeet':
    '{count, plural, =0 {没有任何行} other {只有一行}}满足 {conditions}，而 PCA 至少需要两行。请更改条件。',
  'problem.valueAbsent': '没有任何行的“{column}”为“{value}”。它的值有 {values}。',
  'problem.cannotCompare':
    '无法比较“{value}”与“{column}”的大小，该列的值形如“{example}”。数字列请写数字，日期列请写成 2024-03-31。',
  'problem.datesAmbiguous':
    '无法判断“{column}”（如“{example}”）或“{value}”中是日在前还是月在前，而这会改变参与拟合的行。请把日期写成 2024-03-31。',
  'note.conditionsFailed':
    '{count, plural, =0 {所有行都满足 {conditions}。} other {有 # 行不满足 {conditions}，不参与拟合。它们在导出中保留原位。}}',
  'note.excludesNoValue':
    '没有任何行的“{column}”为“{value}”，因此该条件没有排除任何取值。它的值有 {values}。',
  'note.notDates': '“{column}”含有不是日期的文本，例如 {texts}。这些行不满足条件。',

  'method.conditions':
    '{count, plural, =0 {所有观测均满足条件 {conditions}} other {另有 # 个观测因不满足条件 {conditions} 而被排除}}。',
  'method.noRowAbove': '另有 {count, number} 个观测之前没有完整的观测，因而没有差分。',
  'method.impute': '缺失值用正则化迭代 PCA（{k, number} 个主成分）插补，其参数取自参与拟合的观测。',
  'method.categories':
    '{columns} 作为分类变量纳入，方法同混合数据因子分析：每个水平编码为 0 或 1，中心化后除以其所占比例的平方根。',
  'method.levelsFilled': '{column} 缺失的 {count, number} 个观测，其各水平以所占比例填补。',
  'method.leftOut': '手动或按条件排除的行（{count, number}）',
} as const;
