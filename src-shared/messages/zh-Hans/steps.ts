const SUM = '{offset, plural, =0 {x} other {{offset, number, ::group-off .##########} + x}}';
const LOG = `{base, select, e {ln} other {log{base}}}(${SUM})`;

export const steps = {
  'step.log.name': LOG,
  'step.log.method': `所有数值均作 ${LOG} 变换。`,
  'step.log.needs': `对数 ${LOG} 要求 ${SUM} 大于 0`,
  'step.log.option.base': '底数',
  'step.log.option.offset': '偏移量',
  'step.snv.name': 'SNV',
  'step.snv.method': '每个观测均减去其自身均值，再除以其自身标准差（标准正态变量变换，SNV）。',
  'step.snv.needs': 'SNV 要求一行之中的数值不全相同',

  'problem.cellOutsideStep':
    '{needs}，但“{column}”在第 {at} {unit, select, line {行} row {行} other {列}}的值{isFirst, select, true {为 {value}。请更正该单元格，或去掉该步骤或该列再拟合} other {经过此前的步骤后为 {value}。请更改步骤或其顺序}}。',
  'problem.rowOutsideStep':
    '{needs}，但第 {at} {unit, select, line {行} row {行} other {列}}并非如此。请更正或删除它，或去掉该步骤再拟合。',
  'problem.emptyInFittedRows':
    '拟合所用的行在 {columns} 中没有任何数值，而按行处理的步骤需要数值。请把这样的列设为标签，或将其忽略。',
  'note.rebuiltUnits': '{step} 无法还原，因此重建值及其误差采用该步骤之后的单位。',
} as const;
