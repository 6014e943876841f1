import { dataView } from './data-view';
import { reduceView } from './reduce-view';
import { sidePanel } from './side-panel';

export const window = {
  'start.name': 'Scree',
  'start.tagline': '主成分分析。你的数据不会离开这台电脑。',
  'start.open': '打开表格…',
  'start.otherWays': '也可将文件拖到此处，或粘贴电子表格中的单元格',
  'start.forms':
    '支持 CSV 等文本表格、Excel、OpenDocument、SPSS、Stata、Parquet、NumPy 和 ARFF，也可以是 zip 或 gzip 压缩包',
  'start.recent': '最近的文件',
  'start.samples': '试用示例',
  'start.back': '继续分析 {name}',
  'start.drop': '松开即可打开文件',

  'header.title': '{name} – Scree',
  'header.start': '最近的文件和示例',
  'header.views': '视图',
  'header.view.data': '数据',
  'header.view.reduce': '降维',
  'header.view.compare': '比较',
  'header.view.explore': '探索',
  'header.open': '打开…',
  'header.shape':
    '{rows, number} 行 · {features, number} 个变量{labels, plural, =0 {} other { · # 个标签}}',
  'header.undo': '撤销',
  'header.redo': '重做',
  'header.more': '更多',
  'more.saveProject': '保存项目',
  'more.saveProject.hint': '表格的位置和你的全部设置，供日后继续工作',
  'more.saveModel': '保存模型…',
  'more.saveModel.hint': '投影新数据行所需的全部信息',
  'more.exportRebuilt': '导出重构表…',
  'more.exportRebuilt.hint': '由 k 个主成分重构的各变量，使用原始单位',
  'more.copyCommand': '复制为命令',
  'more.copyCommand.hint': '可在终端中生成同一张降维表的命令',
  'header.unread': '无法读取',

  'explore.sections': '栏目',
  'explore.meaning': '主成分',
  'explore.meaning.question': '各主成分有何含义？',
  'explore.features': '变量',
  'explore.features.question': '变量之间有何关联？',
  'explore.rows': '行',
  'explore.rows.question': '各行如何分布？',
  'explore.outliers': '离群点',
  'explore.outliers.question': '哪些行不合常态？',

  'exporting.reduced': '导出降维 CSV…',
  'exporting.style': 'CSV 格式',
  'exporting.style.plain': '普通 CSV',
  'exporting.style.plain.hint': '逗号分隔，句点作小数点，适用于 R、Python 及大多数程序',
  'exporting.style.excel': 'Excel',
  'exporting.style.excel.hint': '同上，另加编码标记，使 Excel 正确显示中文和符号',
  'exporting.style.excel-semicolon': 'Excel（分号分隔，逗号作小数点）',
  'exporting.style.excel-semicolon.hint': '适用于把 1.5 写作 1,5 的 Excel',
  'exporting.done':
    '已保存 {fileName}：{rows, number} 行、{columns, number} 列，基于 {k, number} 个主成分。',
  'exporting.doneSeveral': '已保存 {count, number} 个文件：{fileNames}。',
  'exporting.notReady': '尚无可导出的完整结果。',

  'status.rows':
    '读入 {read, number} 行 · 使用 {used, number} 行 · {heldOut, plural, =0 {} other {留出 # 行{gaps, plural, =0 {} other {（其中 # 行有缺失值）}} · }}剔除 {leftOut, number} 行',
  'status.rowsUnused': '读入 {read, number} 行 · 尚未使用',
  'status.noRows': '未读入任何行',
  'status.preparation':
    '{steps}{scale, select, standard {已标准化} range {按极差缩放} pareto {Pareto 缩放} other {未缩放}} · 方差分母 {divisor}{rotation, select, none {} other { · {rotation, select, promax {Promax 斜交} oblimin {Oblimin 斜交} other {最大方差}}旋转}}',

  'typing.refused': '输入的内容未被接受，因此未保存或复制任何内容。{reason}',
  'typing.overtaken': '拟合已取消或设置已更改，因此未保存或复制任何内容。请检查设置后重试。',
  'typing.notACount': '“{name}”须为 1 到 {most, number} 的整数。',

  'work.cancel': '取消',
  'notice.dismiss': '关闭',
  'notice.notATable': '粘贴的内容只有一行，不是表格。请连同表头和数据行一起复制。',
  'notice.readAnew': '已重新读取表格',
  'notice.cannotOpen': '无法打开 {name}',

  'trouble.read': '无法将此文件读取为表格',
  'trouble.analyse': '暂时无法求出主成分',
  'trouble.stopped': '尚未求出主成分就已停止',
  'trouble.lost': '需要重新读取表格',
  'trouble.readAgain': '按我的设置重新读取',
  'trouble.resume': '求解主成分',
  'trouble.undo': '返回上一个结果',
  'trouble.undoReading': '返回上一种读取方式',
  'trouble.showData': '检查数据',

  'grid.row': '行号',
  'grid.goToRow': '跳转到行',
  'grid.size': '{rows, number} 行 × {columns, number} 列',

  'header.view.prepare': '预处理',
  'grid.filter': '筛选行',
  'grid.filter.hint': '这只改变表格的显示。若要选择参与拟合的行，请在“预处理”中添加条件。',
  'grid.order': '显示 {shown, number} 行。导出时仍保留所有行及其在文件中的顺序。',
  'grid.order.pending': '正在排列各行…',
  'grid.order.reset': '按文件原样显示',
  'trouble.switchOff': '关闭该步骤',
  ...sidePanel,
  ...reduceView,
  ...dataView,
} as const;
