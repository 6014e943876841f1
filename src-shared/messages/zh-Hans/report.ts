const PERCENT = 'number, ::percent .##########';

export const report = {
  'menu.saveReport': '保存报告…',
  'menu.saveReportPdf': '将报告保存为 PDF…',
  'more.saveReport': '保存报告…',
  'more.saveReport.hint': '单个网页，包含方法、k 的选择、图表和离群点',
  'more.saveReportPdf': '将报告保存为 PDF…',
  'more.saveReportPdf.hint': '同一份报告，按 A4 纸排版',
  'report.saved': '已保存报告 {fileName}。',
  'report.savedWithoutCommand':
    '报告中没有用于复现的命令。如有需要，请先保存项目，再重新保存报告。',
  'stage.reporting': '正在生成报告',

  'problem.tooManyCompared': '报告最多比较 {most} 个 k 值，而给出了 {count} 个。',
  'problem.pdfNeedsWindow':
    '此命令写出的是 HTML，因此 {path} 不会是 PDF。请指定 .html 文件并用浏览器打印，或在窗口中使用“将报告保存为 PDF”。',

  'report.kind': '主成分分析',
  'report.title': '{name}：主成分分析',
  'report.madeBy': '由 Scree {version} 生成',
  'report.tile.rows': '拟合行数',
  'report.tile.features': '变量数',
  'report.tile.k': '保留的主成分',
  'report.tile.variance': '累计方差贡献率',
  'report.notDrawn': '{title}：未绘制。',

  'report.data': '数据',
  'report.data.sheet': '工作表',
  'report.data.rows': '行数',
  'report.data.rowCounts':
    '读入 {read, number} 行，{used, number} 行参与拟合{gaps, plural, =0 {} other {，# 行因缺失而剔除}}{heldOut, plural, =0 {} other {，留出 # 行}}{leftOut, plural, =0 {} other {，主动剔除 # 行}}。',
  'report.data.footerRows': '跳过的末尾行数',
  'report.data.layout': '布局',
  'report.data.transposed': '行列已转置：此处的每一行是文件中的一列。',
  'report.data.markers': '其他缺失标记',
  'report.data.marker': '“{marker}”',
  'report.data.namedRow': '{number}（{name}）',
  'report.data.gaps': '因缺失而剔除的行（{count, number}）',
  'report.data.leftOut': '手动剔除的行（{count, number}）',
  'report.data.features': '变量（{count, number}）',
  'report.data.labels': '标签（{count, number}）',
  'report.data.setAside': '恒定或为空（{count, number}）',
  'report.data.ignored': '忽略（{count, number}）',
  'report.data.notes': '提示',

  'report.methods': '方法',
  'report.methods.opening':
    '使用 Scree {version} 对 {rows, number} 个观测的 {features, number} 个变量进行主成分分析。',
  'report.methods.gaps': '另有 {count, number} 个观测因含缺失值而被剔除。',
  'report.methods.leftOut': '另有 {count, number} 个观测被手动剔除。',
  'report.methods.heldOut.share': `从全部观测中随机留出 {count, number} 个（{share, ${PERCENT}}，随机种子为 {seed, number, ::group-off}{excluded, plural, =0 {} other {，不含已排除的观测}}），不参与拟合。`,
  'report.methods.heldOut.value':
    '留出 {column} 取值为“{value}”的 {count, number} 个观测，不参与拟合。',
  'report.methods.setAside': '另有 {count, number} 个取值恒定或为空的变量被排除。',
  'report.methods.mostlyMissing': '另有 {count, number} 个变量因大部分取值缺失而被排除。',
  'report.methods.filled': '缺失值以该变量在参与拟合的观测中的均值填补。',
  'report.methods.scaling':
    '各变量经中心化{scale, select, standard {并标准化为单位方差} range {并除以其极差} pareto {并除以其标准差的平方根（Pareto 缩放）} other {但未作缩放}}，由{scale, select, standard {相关} other {协方差}}矩阵的特征向量得到主成分（方差的分母为 {divisor}）。',
  'report.methods.byThreshold': `按累计方差贡献率不低于 {threshold, ${PERCENT}} 所需的最少个数，保留{k, plural, =1 { 1 个主成分，其} other {前 # 个主成分，其累计}}方差贡献率为 {share}。`,
  'report.methods.byCount':
    '保留{k, plural, =1 { 1 个主成分，其} other {前 # 个主成分，其累计}}方差贡献率为 {share}。',
  'report.methods.firstTwo':
    '{rotated, select, true {旋转前，} other {}}第一、第二主成分的方差贡献率分别为 {first} 和 {second}。',
  'report.methods.rotated':
    '随后对保留的载荷作 Kaiser 正规化的{rotation, select, promax {Promax 斜交} oblimin {Oblimin 斜交} other {最大方差}}旋转，所得得分的方差为 1。',
  'report.methods.rotatedShares':
    '旋转后，{all, select, true {各} other {前 {count, number} 个}}主成分的方差贡献率依次为 {shares}。',
  'report.methods.scores.whitened': '得分经缩放后方差为 1。',
  'report.methods.scores.uncentred': '计算得分时未减去均值。',
  'report.methods.heldOutError':
    '重构误差占总平方和的比例，在参与拟合的观测中为 {lost}，在{all, select, true {留出的} other {不含缺失值的 {count, number} 个留出}}观测中为 {heldOut}。',
  'report.methods.outliers': `在 {confidence, ${PERCENT}} 置信水平下，用 Hotelling T²（控制限基于 Beta 分布）{hasQ, select, true {和残差平方和 Q（控制限基于 Box 的 χ² 近似）} other {}}筛查离群点：{rows, number} 个观测中{found, plural, =0 {没有一个} other {有 # 个}}超出控制限，而仅凭偶然预计{expected, plural, =0 {不足 1 个} other {约有 # 个}}{found, plural, =0 {} other {；超限的观测仍参与拟合}}。`,

  'report.choice': 'k 的选择',
  'report.choice.oneComponent': '此表只有一个主成分，因此无需选择 k，也没有随 k 变化的图。',
  'report.choice.rings': '圆圈标出参与比较的 k。',
  'report.choice.compared': '不同 k 的比较',
  'report.choice.chosen': '已采用',
  'report.choice.losses': 'k = {k, number} 时损失最大的变量',
  'report.choice.lossesKey':
    '各变量损失的方差占其{hasSteps, select, true {预处理后} other {自身}}方差的比例，旁边是以{hasSteps, select, true {重构值的单位} other {原始单位}}计的均方根误差。',
  'report.choice.rule': '准则',
  'report.choice.suggests': '建议',
  'report.choice.about': '判断方法',
  'report.choice.firstEigenvalues': '{total, number} 个特征值中的前 {count, number} 个',
  'report.choice.someEigenvalues': '{total, number} 个特征值中的 {count, number} 个',

  'report.scores.coloured': '按 {name} 着色。',

  'report.meaning': '主成分的含义',
  'report.meaning.first': '以下介绍保留的 {k, number} 个主成分中的前 {count, number} 个。',
  'report.meaning.beyond': 'k = {k, number} 时，{name} 及其后的主成分未被保留。',
  'report.meaning.oneFeature': '只有一个变量时没有可比较的载荷：PC1 就是中心化并缩放后的 {name}。',
  'report.meaning.pictures': '每幅图像各有自己的色标。',
  'report.meaning.circle': '箭头越接近圆周，该变量在此平面上体现得越充分。',

  'report.outliers.limits': '{limits}。',
  'report.outliers.all': '全部离群点（按超限程度降序）',
  'report.outliers.worst': '{total, number} 个离群点中最严重的 {count, number} 个',
  'report.outliers.use': '用途',
  'report.outliers.key':
    '“倍数”是 T² 和 Q 相对于各自控制限的倍数，取较大者。行号从 1 起算，不含表头。',

  'report.command': '复现方法',
  'report.command.about':
    '以下命令可重复此次拟合并写出降维表{shell, select, powershell {（引号按 PowerShell 的规则书写）} other {}}：',
  'report.command.needsProject':
    '未保存项目，因此无法给出命令。命令行选项无法表达当前的全部内容，如粘贴的单元格、示例、手动选择的行或数量很多的列。请将这些设置保存为项目，再重新生成报告。',
} as const;
