export const tables = {
  'problem.sheetRows':
    '工作表除表头外最多容纳 {limit, number} 行，而此表将有 {count, number} 行。请导出为 CSV。',
  'problem.sheetColumns':
    '工作表最多容纳 {limit, number} 列，而此表将有 {count, number} 列。请导出为 CSV。',
  'problem.workbookCells':
    'Scree 写出的工作簿最多含 {limit, number} 个单元格，而此次将有 {count, number} 个。请将最大的几张表导出为 CSV。',
  'problem.workbookBytes': '工作簿在压缩前最多容纳 4 GB，而这些标签太长。请导出为 CSV。',
  'problem.sheetCellTooLong':
    '工作簿的单元格最多容纳 {limit, number} 个字符，而工作表“{sheet}”第 {row, number} 行有更长的单元格。请导出为 CSV，或忽略该列。',
  'problem.parquetColumns':
    'Scree 写出的 Parquet 文件最多含 {limit, number} 列，而此表将有 {count, number} 列。请导出为 CSV。',
  'problem.parquetScoresOnly': '只有得分可以导出为 Parquet。其他表请导出为 CSV 或工作簿。',
  'problem.unknownForm':
    '无法从文件名 {path} 判断要写出的格式。请以 .csv、.xlsx 或 .parquet 结尾。',
  'problem.oneTableToOutput': '标准输出只能接收一张表。请用 --tables 指定。',

  'note.misnamed':
    '{path} 将写为{kind, select, csv { CSV} html {网页} other { Scree 模型}}，与其文件名不符。请让文件名以 .{extension} 结尾。',
  'note.tableLeftOut': '已略去“{table}”表。{reason}',
  'note.tablesRotated': '载荷和得分经过旋转。特征向量和特征值始终不旋转。',
  'note.tablesLogged': '均值、缩放尺度、协方差和相关系数均按经过 {steps} 之后的数值计算。',

  'menu.exportTables': '导出结果表…',
  'more.exportTables': '导出结果表…',
  'more.exportTables.hint': '将特征值、载荷等导出为工作簿、CSV 或 Parquet',

  'tables.title': '导出结果表',
  'tables.form': '格式',
  'tables.form.xlsx': 'Excel 工作簿',
  'tables.form.xlsx.hint': '每张表一个工作表',
  'tables.form.csv': 'CSV',
  'tables.form.csv.hint': '每张表一个文件',
  'tables.form.parquet': 'Parquet',
  'tables.form.parquet.hint': '仅得分',
  'tables.which': '结果表（{k, number} 个主成分）',
  'tables.all': '全选',
  'tables.none': '全不选',
  'tables.size': '{rows, number} × {columns, number}',
  'tables.sizeHeading': '行 × 列',
  'tables.export': '{count, plural, =0 {导出…} other {导出 # 张表…}}',
  'tables.done': '已将 {count, number} 张表保存到 {fileNames}。',
  'tables.barred.sheetRows': '超过工作表的 {limit, number} 行上限，请用 CSV',
  'tables.barred.sheetColumns': '超过工作表的 {limit, number} 列上限，请用 CSV',
  'tables.barred.workbookCells': '超过 {limit, number} 个单元格，请用 CSV',
  'tables.barred.parquetColumns': '超过 {limit, number} 列，请用 CSV',
  'tables.barred.parquetScoresOnly': '不能导出为 Parquet',
  'tables.barred.matrixTooLarge': '超过 {limit, number} 个变量的上限',

  'tables.copyIsCut': '只复制了 {total, number} 行中的前 {count, number} 行。',
  'tables.lostAt': 'k = {k, number} 时的损失',
  'tables.rmseAt': 'k = {k, number} 时的 RMSE',

  'tables.scores': '得分',
  'tables.scores.hint': '降维表及其标签',
  'tables.eigenvalues': '特征值',
  'tables.eigenvalues.hint': '附方差贡献率',
  'tables.components': '特征向量',
  'tables.components.hint': '各主成分的单位特征向量{rotated, select, true {，未旋转} other {}}',
  'tables.loadings': '载荷',
  'tables.loadings.hint': '{rotated, select, true {旋转之后} other {特征向量 × √特征值}}',
  'tables.means': '均值和缩放尺度',
  'tables.means.hint': '各变量中心化和缩放所用的值',
  'tables.covariance': '协方差矩阵',
  'tables.covariance.hint': '各变量缩放前的协方差',
  'tables.correlation': '相关矩阵',
  'tables.correlation.hint': '各变量间的相关系数',
  'tables.errors': '各 k 的误差',
  'tables.errors.hint': '{heldOut, plural, =0 {每个 k 的保留与损失} other {拟合行和留出行的误差}}',
  'tables.diagnostics': '诊断',
  'tables.diagnostics.hint': '每行的 T²、Q 和离群标记',
  'tables.summary': '摘要',
  'tables.summary.hint': '设置、控制限、KMO 和 Bartlett 球形检验',
} as const;
