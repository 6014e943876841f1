export const aims = {
  'aim.title': '选择 k 是为了什么？',
  'aim.variance': '保留方差',
  'aim.variance.lead': '用最少的主成分保留',
  'aim.structure': '发现结构',
  'aim.structure.lead': '明显高于噪声的主成分。',
  'aim.structure.none': '没有主成分明显高于噪声。',
  'aim.structure.range': '各准则给出 {low, number} 到 {high, number}。',
  'aim.structure.lone': '只有一条准则适用。',
  'aim.structure.agreed': '各准则结论一致。',
  'aim.structure.undefined': '没有适用于此表的准则。',
  'aim.structure.smoothed': '平滑之后，没有准则能区分噪声与结构。',
  'aim.why.unsmoothed':
    '平滑（求导也包含平滑）会使噪声看起来像结构，因此对噪声建模的准则使用的是未经该步骤的数据。',
  'aim.why': '为什么？',
  'aim.why.title': '有多少主成分明显高于噪声？',
  'aim.why.lead': '每条准则各有区分结构与噪声的方法。',
  'aim.why.median': '推荐值 k = {k, number} 是三条准则的中位数，它们最善于找出已知的主成分个数。',
  'aim.why.best': '推荐值 k = {k, number} 取自适用于此表的最可靠的准则：{rule}。',
  'aim.why.trusted': '推荐值的依据',
  'aim.why.others': '其他常用准则',
  'aim.outcome': '预测标签',
  'aim.outcome.column': '要预测的标签',
  'aim.outcome.choose': '选择一列…',
  'aim.outcome.noLabel': '无',
  'aim.outcome.lead': '显示预测该列需要多少个主成分。',
  'aim.outcome.score':
    '留出行的{kind, select, classes {准确率为 {score}} other { R² 为 {score}}}。',
  'aim.outcome.enough': '再增加主成分收效甚微。',
  'aim.outcome.chance': '这可能只是偶然。',
  'aim.outcome.sample': '基于 {rows, number} 行的样本。',
  'aim.outcome.more': '重复样本等选项',
  'aim.outcome.foldBy': '重复样本',
  'aim.outcome.foldBy.hint': '此列取值相同的行会一起留出，因此不会用某行的重复样本来预测该行。',
  'aim.outcome.kind': '视为',
  'aim.outcome.kind.guess': '自动',
  'aim.outcome.kind.classes': '类别',
  'aim.outcome.kind.number': '数值',
  'aim.byHand': '自行设定 k',

  'outcome.method':
    '共预测 {rows, number} 行，分为 {folds, number} 折，随机种子为 {seed, number, ::group-off}。',
  'outcome.guessing': '猜测',
  'outcome.sampled': '这些行抽样自 {total, number} 行。',
  'outcome.grouped': '{foldBy} 相同的行留在同一折。',

  'outcome.reason.notLabel': '{column} 不是标签。请将其设为标签，或另选一列。',
  'outcome.reason.isCategory': '{column} 已作为分类变量参与拟合，不能用来预测它自己。',
  'outcome.reason.notNumbers': '{column} 是文本，只能作为类别来预测。',
  'outcome.reason.identifier': '{column} 似乎是行的标识。请另选标签，或将其视为数值。',
  'outcome.reason.fewRows':
    '拟合行中只有 {rows, number} 行有 {column} 的值，至少需要 {fewest, number} 行。',
  'outcome.reason.oneValue': '{column} 在所有拟合行中都相同，无从预测。',
  'outcome.reason.manyClasses':
    '{column} 在 {rows, number} 行中有 {classes, number} 个不同取值，更像标识，不宜作为类别。',
  'outcome.reason.smallClasses':
    '{column} 的类别太小。至少要有两个类别各含 {fewest, number} 行，且合计占一半的行。',
  'outcome.reason.fewGroups': '重复样本的组数太少。预测 {column} 至少需要 {fewest, number} 组。',
  'outcome.reason.classesInOneFold':
    '按重复样本分折后，{column} 的整个类别落在同一折，没有可供学习的行。',
  'outcome.reason.outsideStep':
    '留出部分行之后，某个步骤无法处理这些行中的数值，因此无法预测 {column}。',
  'outcome.reason.noComponents': '留出部分行之后，其余各行完全相同，因此无法预测 {column}。',

  'problem.needsOutcome': '--fold-by 和 --outcome-as 需要用 --outcome 指定要预测的列。',
  'problem.outcomeUnfit': '{reason}',
  'note.outcomeUnfit': '{reason}',
  'note.outcomeCost':
    '用 {k, number} 个主成分预测 {column}，{kind, select, classes {准确率为 {score}} other {R² 为 {score}}}，而 {enoughK, number} 个可达 {enough}。',
  'note.outcomeUnpredicted':
    '无论 k 取何值，对 {column} 的预测都不明显优于{kind, select, classes {直接猜最大的类别} other {直接用均值}}：最高为 {best}，基线为 {baseline}。',
  'note.aimUnmet':
    '{aim, select, structure {{why}} other {尚无可预测的标签，}}因此 k 取保留 {share, number, ::percent} 方差所需的最少个数。',
  'note.onlyNoise':
    '没有主成分明显高于噪声，因此只保留第一个。{high, plural, =0 {} =1 {} other {有一条准则会保留 # 个。}}',
  'note.nothingShared':
    '交叉验证未发现各变量共有的主成分，因此只保留第一个，而另一条准则会保留 {high, number} 个。某个变量的量纲过大时会出现这种情况，可尝试标准化。',

  'report.aim.structure':
    '主成分个数以区分结构与噪声为目的，{count, plural, =3 {取以下方法的中位数} other {由以下首个方法确定}}：{answers}。',
  'report.aim.answer':
    '{rule, select, crossValidation {交叉验证} gavishDonoho {Gavish–Donoho 阈值} other {平行分析}}（k = {k, number}）',
  'report.aim.unsmoothed': '由于平滑会使相邻变量的噪声相关，上述判断是在略去平滑步骤后作出的。',
  'report.aim.onlyNoise': '没有主成分明显高于噪声，故保留第一个。',
  'report.aim.outcome':
    '主成分个数以预测 {column} 为目的，取预测效果与最佳值相差不超过一个标准误的最小个数。',
  'report.aim.scored':
    '对 {rows, number} 个观测进行 {folds, number} 折交叉验证（随机种子 {seed, number, ::group-off}），估计以得分预测 {column} 的{kind, select, classes {线性判别分析准确率} other {最小二乘回归 R²}}，每折均重新拟合预处理和主成分。',
  'report.aim.sampled': '这些观测随机抽取自 {total, number} 个观测。',
  'report.aim.grouped': '{foldBy} 相同的观测保留在同一折。',
  'report.aim.atK': '保留 {k, number} 个主成分时为 {score}。',
  'report.aim.best':
    '保留 {k, number} 个主成分时最高，为 {score}（标准误 {error}），基线为 {baseline}。',
} as const;
