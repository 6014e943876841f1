export const help = {
  'manual.title': '手册',
  'manual.hint': '手册中关于此视图的页面（英文，附中文指南）（F1）',
  'manual.start': '初次接触 PCA？请阅读指南',

  'samples.forRecipes': '各类任务的示例',
  'samples.first': '返回入门示例',
  'samples.save': '保存示例文件…',
  'samples.saveHint': '包括部分任务所需的第二个文件',
  'samples.saveHere': '保存到此处',
  'samples.saved':
    '{count, plural, =0 {未在 {folder} 中保存文件} other {已在 {folder} 中保存 # 个示例文件}}。',
  'samples.taken': '以下文件已存在，未作改动：{names}。',

  'sample.synthetic': '合成数据：由脚本按固定随机种子生成',
  'sample.flour.name': '面粉光谱（合成数据）',
  'sample.flour.detail': '80 份面粉的近红外光谱及其蛋白质含量',
  'sample.genes.name': '基因计数（合成数据）',
  'sample.genes.detail': '12 个样本中的 2,000 个基因，每列一个样本',
  'sample.survey.name': '员工问卷（合成数据）',
  'sample.survey.detail': '400 人对 12 道题的回答，部分漏答',
  'sample.towns.name': '城镇（合成数据）',
  'sample.towns.detail': '40 个城镇的 6 项指标，用于构建综合指数',
  'sample.employment.name': '美国就业',
  'sample.employment.detail': '2006 至 2015 年 15 个行业的逐月就业人数',
  'sample.employment.credit': '美国劳工统计局（美国政府数据）',
  'sample.motors.name': '电机（合成数据）',
  'sample.motors.detail': '450 台电机的 24 个传感器读数，以及待预测的故障',
} as const;
