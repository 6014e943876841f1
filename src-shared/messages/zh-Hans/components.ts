export const components = {
  'problem.rotationUnsettled':
    '{k, number} 个主成分的旋转在 {sweeps, number} 轮迭代后仍未收敛，因此没有结果。请减小 k，或关闭旋转。',
  'problem.matrixTooLarge':
    '矩阵含 {features, number} 个变量，超过了 {limit, number} 个的上限。请减少变量。',

  'rotation.title': '旋转',
  'rotation.none': '不旋转',
  'rotation.none.hint': '每个主成分都尽可能多地解释剩余的方差',
  'rotation.varimax': '最大方差法',
  'rotation.varimax.hint':
    '旋转 k 个主成分（Varimax），使每个只在少数变量上有较大载荷。保留的总方差不变，得分的方差为 1',
  'rotation.effect':
    '{k, plural, =1 {只有一个主成分时无从旋转，其得分的方差缩放为 1。} other {图表和导出文件均使用旋转后的得分，其方差为 1。}}',
  'rotation.promax': 'Promax 斜交',
  'rotation.promax.hint': '与最大方差法类似，但允许主成分之间相关',
  'rotation.oblimin': 'Oblimin 斜交',
  'rotation.oblimin.hint': '使每个变量只在尽可能少的主成分上有载荷，并允许主成分之间相关',

  'weights.kind': '显示的数值',
  'weights.loadings': '载荷',
  'weights.loadings.hint': '特征向量乘以其特征值的平方根。变量经标准化时，即变量与得分的相关系数',
  'weights.components': '特征向量',
  'weights.components.hint': '单位特征向量：由变量计算得分所用的系数',
  'weights.components.rotated': '旋转的是载荷，而非单位特征向量',
  'weights.axis':
    '{kind, select, components {特征向量的分量} other {{rotated, select, true {旋转后的载荷} other {载荷}}}}',
  'weights.title':
    '{kind, select, components {特征向量} other {{rotated, select, true {旋转后的载荷} other {载荷}}}}',
  'weights.titleOfOne':
    '{name} {kind, select, components {的特征向量} other {{rotated, select, true {旋转后的载荷} other {的载荷}}}}',
  'weights.picked': '{total, number} 个变量中，正负两端最强的 {count, number} 个。',
  'weights.spaced': '从 {total, number} 个变量中等间隔显示 {count, number} 个。',
  'weights.search': '查找变量',
  'weights.searchHint': '输入名称的一部分，或用“引号”括起完整名称。多个名称用逗号分隔',
  'weights.noMatch': '没有名称与之匹配的变量。',
  'weights.waiting': '正在计算…',

  'meaning.positive': '{component}主要随 {positive} 增大而增大。',
  'meaning.negative': '{component}主要随 {negative} 增大而减小。',
  'meaning.ends.name': '名称',
  'meaning.both': '{component}主要随 {positive} 增大而增大，随 {negative} 增大而减小。',
  'meaning.rotated':
    '{k, plural, =1 {只有一个主成分时无从旋转：旋转只是把得分的方差缩放为 1。} other {此处各图均经{rotation, select, promax {Promax 斜交} oblimin {Oblimin 斜交} other {最大方差}}旋转，并随 k 变化。这 # 个主成分保留的总方差不变。}}',
  'meaning.ends': '主导变量',
  'meaning.endsHint': '单击主成分以绘图',
  'meaning.ends.share': '贡献率',
  'meaning.ends.positive': '正向变量',
  'meaning.ends.negative': '负向变量',
  'meaning.ends.names': '{names}',
  'meaning.ends.none': '–',
  'meaning.bars.description':
    '{title}：{count, number} 个变量的条形图，从 {first} 依次降至 {last}。',
  'meaning.curve.description': '{title}：沿 {count, number} 个变量绘制的曲线。',
  'meaning.picture.description': '{title}的图像。',
  'meaning.picture.constant': '灰色像素取值恒定，不参与拟合。',
  'meaning.heat': '热图',
  'meaning.heat.description':
    '{title}热图，含 {count, number} 个变量和 {components, number} 个主成分。',
  'meaning.overview.part':
    '{count, plural, =1 {{first}} other {{first} 至 {last}}}；k = {k, number}',
  'meaning.gallery': '并排查看',
  'meaning.gallery.hint': '每幅图像各有自己的色标。单击可放大。',
  'meaning.componentAxis': '主成分',
  'meaning.table': '{title}（按共同度降序）',
  'meaning.table.tooLarge':
    '此表有 {cells, number} 个数值，最多只能复制 {limit, number} 个。请减小 k，或通过搜索减少变量。',
  'meaning.table.rank': '序号',
  'meaning.table.communality': '共同度',
  'meaning.table.hint': '共同度：变量的方差中由前 {k, number} 个主成分解释的比例。',

  'pointed.cell': '{down} 与 {across}：{value}',
  'pointed.curve': '{place} 处：{value}',
  'pointed.arrow': '{name}：横轴 {x}，纵轴 {y}',

  'circle.title': '相关圆',
  'circle.axes': '主成分与双标图相同',
  'circle.axis': '与 {component}的相关系数',
  'circle.description': '{count, number} 个变量与得分的相关系数：横轴为 {x}，纵轴为 {y}。',
  'circle.hint': '箭头越接近圆周，该变量在此平面上体现得越充分。',
  'circle.ellipse': '这两个主成分彼此相关（r = {r}），因此圆变为椭圆。',
  'biplot.title': '双标图',
  'biplot.description':
    '{rows, number} 行的得分，以及 {count, number} 个变量的箭头：横轴为 {x}，纵轴为 {y}。',
  'biplot.hint':
    '{kind, select, components {点为得分，箭头为特征向量} other {点为方差为 1 的得分，箭头为载荷}} × {stretch}。',
  'plane.oneComponent': '此图需要两个主成分，而此表只有一个。',
  'plane.oneRotated': '此图需要两个主成分，而旋转只涉及保留的 k 个。请增大 k，或关闭旋转。',

  'matrix.kind': '矩阵',
  'matrix.correlation': '相关矩阵',
  'matrix.covariance': '协方差矩阵',
  'matrix.ramp.correlation': '相关系数',
  'matrix.ramp.covariance': '协方差',
  'matrix.clickHint': '单击格子以绘制这对变量。',
  'matrix.form': '显示为',
  'matrix.form.chart': '热图',
  'matrix.form.table': '表格',
  'matrix.description': '{count, number} 个变量的{title}热图。',
  'matrix.correlation.hint':
    '接近 1，两个变量同增同减；接近 −1，一增一减；接近 0，则没有线性关系。',
  'matrix.covariance.hint': '协方差带有变量自身的单位，因此数值大的变量更显眼。对角线上是方差。',
  'matrix.steps': '均按经过 {steps} 之后的数值计算。',
  'matrix.part':
    '显示 {total, number} 个变量中的 {count, number} 个，取自前几个主成分的正负两端。其余变量可通过搜索查看。',
  'matrix.closest':
    '{part, select, true {在所示变量中，} other {}}{first} 与 {second} 的关系最密切：二者{sign, select, negative {负相关} other {正相关}}，相关系数为 {r}。',
  'matrix.onlyPair':
    '{first} 与 {second} {sign, select, negative {负相关} other {正相关}}，相关系数为 {r}。',
  'matrix.searchMore': '要比较变量，请搜索多个名称，并用逗号分隔。',
  'matrix.noPair': '至少要有两个变量才能考察相关性。',
  'matrix.unlinked': '这些变量两两都不相关。',

  'adequacy.title': '变量间的相关性足够吗？',
  'adequacy.kmo': 'KMO 取样适切性量数',
  'adequacy.bartlett': 'Bartlett 球形检验',
  'adequacy.both': 'KMO 和 Bartlett 球形检验',
  'adequacy.reading': '{name}：{value}。{reading}',
  'adequacy.none': '无结果',
  'adequacy.p': 'p = {p, number, ::.000}',
  'adequacy.pBelow': 'p < {p, number, ::.000}',
  'adequacy.kmo.high': '良好：相关性为许多变量所共有，少数几个主成分即可概括。',
  'adequacy.kmo.fair': '尚可：变量之间有足够的共性，可以用主成分概括。',
  'adequacy.kmo.low': '较弱：不少相关性只存在于个别变量对之间，解读主成分时需谨慎。',
  'adequacy.kmo.poor':
    '很差：相关性大多只存在于个别变量对之间。PCA 仍能压缩表格，但主成分可能没有明确的含义。',
  'adequacy.kmo.two': '只有两个变量时，该值恒为 0.5，没有参考意义。',
  'adequacy.kmo.weakest': '单项值低于 0.5 的变量：{names}。',
  'adequacy.bartlett.related':
    '变量间的相关性强于偶然所致（χ² = {chiSquared, number, ::.0}，df = {df, number}）。行数很多时，微弱的相关也会显著。',
  'adequacy.bartlett.unrelated':
    '这些相关可能纯属偶然（χ² = {chiSquared, number, ::.0}，df = {df, number}），因此主成分可能只是噪声。',
  'adequacy.oneFeature': '两者考察的都是相关性，至少需要两个变量。',
  'adequacy.fewRows': '两者都要求行数多于变量数，否则相关矩阵是奇异的。PCA 本身没有这一要求。',
  'adequacy.tooLarge': '变量超过 {limit, number} 个时耗时过长，因此不计算这两项。',
  'adequacy.singular':
    '相关矩阵是奇异的：某个变量完全由其他变量决定，如合计之于各分项。去掉该变量即可得到这两项结果。',
  'adequacy.uncorrelated': '所有变量两两都完全不相关。',

  'pair.title': '两个变量',
  'pair.x': '横轴变量',
  'pair.y': '纵轴变量',
  'pair.description':
    '共 {count, number} 行，横轴为 {x}，纵轴为 {y}，每行都与其由 {k, number} 个主成分重构的位置相连。',
  'pair.rows': '各行',
  'pair.rebuilt': 'k = {k, number} 时的重构值',
  'pair.centre': '均值',
  'pair.direction':
    '{rotated, select, true {旋转后的 } other {}}{name}{kept, select, true {} other {（未保留）}}',
  'pair.hint': '每条细线表示一行的损失。',
  'pair.exact': '此 k 下没有损失，每行都重构在原位。',
  'pair.skewed': '主成分只在缩放后全部变量构成的空间中相互垂直。',
  'pair.scaled': '缩放使此图中的直角变斜：将“缩放”设为“不缩放”即可看到直角。',
  'pair.bent': '还原预处理步骤使主成分呈曲线，图中的均值是预处理后数值的均值。',
  'pair.sampled': '从 {total, number} 个拟合行中抽取 {count, number} 行。',
  'pair.oneFeature': '此图需要两个变量，而目前只有一个。',
} as const;
