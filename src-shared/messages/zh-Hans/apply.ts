const CONFIDENCE = '{confidence, number, ::percent .##########}';

export const apply = {
  'menu.applyModel': '应用于其他文件…',
  'more.applyModel': '应用于其他文件…',
  'more.applyModel.hint': '用当前结果投影新数据行，并查看吻合程度',

  'apply.result':
    '模型在这 {rows, number} 行上损失 {lost} 的方差，在其训练行上损失 {trainingLost}。',

  'apply.back': '返回 {name}',
  'apply.backToStart': '返回起始页',
  'apply.another': '其他文件…',
  'apply.tab.result': '结果',
  'apply.tab.reading': '读取方式',
  'apply.status': '{name}：读入 {rows, number} 行',
  'apply.status.scored': '{name}：读入 {rows, number} 行 · 投影 {scored, number} 行',
  'apply.status.about': '新数据行不会改变模型',

  'apply.model': '模型',
  'apply.model.taken': '拟合自 {name}',
  'apply.model.rows': '训练行数',
  'apply.model.kept': '保留方差',
  'apply.model.steps': '预处理步骤',
  'apply.model.rotation': '旋转',

  'apply.ask': '此模型将 {features, number} 个变量降为 {k, number} 个主成分',
  'apply.ask.detail': '请选择要投影的新数据表。也可以选择此模型的得分表，由得分重构各变量。',
  'apply.ask.reading': '正在读取新数据行…',
  'apply.ask.choose': '选择表格…',
  'apply.needs': '模型所需的列',
  'apply.needs.hint': '按名称匹配，顺序不限',

  'apply.trouble': '无法将模型应用于 {name}',
  'apply.stopped': '尚未检验各行就已停止',
  'apply.resume': '检验各行',

  'apply.headline': '模型在这 {rows, number} 行上保留了 {kept} 的方差',
  'apply.inTraining': '训练时保留了 {kept}。',
  'apply.beyond': `{rows, plural, =1 {这一新数据行{found, plural, =0 {未超出} other {超出}} ${CONFIDENCE} 控制限。} other {{found, plural, =0 {没有新数据行} other {有 # 个新数据行}}超出 ${CONFIDENCE} 控制限；仅凭偶然，预计{expected, plural, =0 {几乎没有} other {约有 # 行}}。}}`,
  'apply.noScores': '没有可投影的行',
  'apply.noScores.detail': '每一行在模型所需的变量上都有缺失值。',
  'apply.holdsScores': '此表含 {k, number} 个主成分的得分',
  'apply.holdsScores.detail':
    '模型据此以原始单位重构 {features, number} 个变量。仅凭得分无法判断一行与模型的吻合程度。',

  'apply.scores.new': '新数据行',
  'apply.scores.training': '训练行',
  'apply.scores.sample': '图中绘出 {total, number} 个训练行中的 {count, number} 个。',
  'apply.scores.spread': '训练行分布在同样的高度范围内。',
  'apply.scores.rounded': '{about}模型中保存的训练行得分经过舍入。',
  'apply.scores.beyond': '模型只保存了到 {name} 为止的训练行得分。',
  'apply.limits': '新数据行的控制限：T² {t2}，Q {q}',
  'apply.limit': '新数据行的控制限：T² {t2}。模型没有 Q 的控制限。',
  'apply.widerQ':
    '训练行的 Q 控制限为 {q}，但行数较少时模型会过于贴合这些行，因此新数据行改用交叉验证得出的较宽控制限。',
  'apply.tables': '显示的表格',
  'apply.table.rebuilt': '重构表',
  'apply.kind.reduced': '降维',
  'apply.kind.rebuilt': '重构',
} as const;
