import { aims } from './aims';

export const rules = {
  ...aims,

  'rules.title': '各准则的建议',
  'rules.k': 'k = {k, number}',
  'rules.use': '采用 k = {k, number}',
  'rules.cancel': '取消',
  'rules.cancelHint': '取消寻找 k',
  'rules.resumeHint': '继续寻找 k',
  'rules.resume': '继续',
  'rules.caveat': '注意',

  'rules.short.none': '仅有噪声',
  'rules.short.undefined': '不适用',
  'rules.short.tooCostly': '耗时过长',
  'rules.short.working': '计算中…',
  'rules.short.waiting': '等待中',
  'rules.short.stopped': '已停止',

  'rules.result': '{k, plural, =0 {没有主成分明显高于噪声。} other {此准则保留 # 个主成分。}}',
  'rules.result.pending': '此准则尚无结果。',
  'rules.unsmoothed': '按未平滑的数据计数。',
  'rules.random.parallel':
    '模拟了 {runs, number} 张噪声表，随机种子为 {seed, number, ::group-off}。',
  'rules.random.crossValidation':
    '{runs, plural, =7 {共 # 折} other {7 折中的 # 折}}，随机种子为 {seed, number, ::group-off}。',

  'rules.reason.oneComponent': '此表只有一个主成分，无需选择。',
  'rules.reason.needsStandard': '此准则仅适用于标准化后的变量。',
  'rules.reason.needsMoreRows':
    '此准则要求行数多于变量数。当前拟合有 {rows, number} 行、{features, number} 个变量。',
  'rules.reason.foldOutsideStep':
    '留出部分行之后，某个步骤无法处理这些行中的数值，因此无法对其进行预测。',
  'rules.reason.needsWholeSpectrum': '此准则需要全部特征值，而目前只求出了前面几个。',
  'rules.reason.dependentFeatures':
    '此准则要求每个变量都含噪声，但有些变量由其他变量决定，或相比之下太小。{features, number} 个变量只得到 {maxK, number} 个主成分。',
  'rules.reason.hasCategories': '此准则不适用于分类变量，因为其各水平相互决定。',
  'rules.reason.smoothed':
    '平滑（求导也包含平滑）会使相邻变量带有相同的噪声，此准则会把它当作结构。而后续步骤需要平滑，因此也无法在不平滑的情况下使用此准则。',
  'rules.reason.tiedEigenvalues': '有两个特征值相等，而此准则要求特征值互不相同。',
  'rules.reason.tooFewRows': '此准则至少需要 {fewest, number} 行。当前拟合只有 {rows, number} 行。',
  'rules.reason.tooCostly': '对于 {rows, number} 行、{features, number} 个变量，此准则耗时过长。',

  'rules.kaiser': 'Kaiser 准则',
  'rules.kaiser.idea': '保留方差大于各变量平均方差的主成分。',
  'rules.kaiser.caveat':
    '仅凭噪声也会使一些主成分高于平均水平，因此往往保留过多，变量数多于行数时尤甚。',
  'rules.kaiser.curve': '变量的平均方差',

  'rules.brokenStick': '断棍模型',
  'rules.brokenStick.idea':
    '设想总方差像一根棍子那样被随机折成若干段；只要主成分的方差大于对应的那一段，就依次保留。',
  'rules.brokenStick.caveat': '较为严格，常会舍弃真实但较弱的主成分。',
  'rules.brokenStick.curve': '随机分割',

  'rules.parallel': '平行分析',
  'rules.parallel.idea':
    '模拟行数和变量数都相同的纯噪声表；只要主成分大于其中 95% 的表的对应主成分，就依次保留。',
  'rules.parallel.caveat':
    '要求变量经过标准化。第一主成分很强时，剩余的方差很少，可能掩盖较弱的主成分。',
  'rules.parallel.curve': '噪声的第 95 百分位数',

  'rules.gavishDonoho': 'Gavish–Donoho',
  'rules.gavishDonoho.idea':
    '以居中的主成分作为噪声水平，保留远高于该水平、给重构表带来的信号多于噪声的主成分。',
  'rules.gavishDonoho.caveat': '它假定大多数主成分是噪声，因此保留的个数不会超过一半。',
  'rules.gavishDonoho.curve': '阈值',

  'rules.minka': 'Minka',
  'rules.minka.idea':
    '假定数据由 k 个主成分加上各变量等方差的噪声构成，选取使数据出现概率最大的 k。',
  'rules.minka.caveat': '各变量的噪声大小不一时（这很常见）会保留过多。要求行数多于变量数。',
  'rules.minka.curve': '模型证据',

  'rules.crossValidation': '交叉验证',
  'rules.crossValidation.idea':
    '轮流留出七分之一的行，用同一行的其余数值预测其中每个数值，选取预测最准的 k。',
  'rules.crossValidation.caveat':
    '真实主成分的个数接近变量数，或某个主成分几乎只由一个变量构成时，会保留过少。',
  'rules.crossValidation.curve': '预测误差',

  'rules.caveat.imputed': '用 PCA 填补缺失值会使结果偏向填补时所用的主成分个数。',

  'rules.figure.component': '主成分',
  'rules.figure.eigenvalue': '特征值',
  'rules.figure.eigenvalueOnLogScale': '特征值，对数刻度',
  'rules.figure.evidenceAxis': '对数证据（最优为 0）',
  'rules.figure.errorsAxis': '相对于 k = 0 的误差',
  'rules.figure.errorsOnLogScale': '相对误差，对数刻度',
  'rules.figure.thresholds':
    '各特征值及其须超过的水平。{k, plural, =0 {第一个就未达到。} =1 {第一个达到。} other {前 # 个达到。}}',
  'rules.figure.evidence': '各 k 的模型证据，在 k = {k, number} 时最大。',
  'rules.figure.errors': '各 k 的预测误差，在 k = {k, number} 时最小。',
} as const;
