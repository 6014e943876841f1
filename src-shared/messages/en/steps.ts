const SUM = '{offset, plural, =0 {x} other {{offset, number, ::group-off .##########} + x}}';
const LOG = `{base, select, e {ln} other {log{base}}}(${SUM})`;

/** Each step has a `name`, a sentence for the report's `method`, what it `needs` of a value, and a name for each `option`. */
export const steps = {
  'step.log.name': LOG,
  'step.log.method': `All values were transformed to ${LOG}.`,
  'step.log.needs': `The logarithm ${LOG} needs ${SUM} to be above 0`,
  'step.log.option.base': 'Base',
  'step.log.option.offset': 'Offset',
  'step.snv.name': 'SNV',
  'step.snv.method':
    'Each observation was centred on its own mean and divided by its own standard deviation (standard normal variate, SNV).',
  'step.snv.needs': 'SNV needs the values of a row to differ',

  'problem.cellOutsideStep':
    '{needs}, but “{column}” is {value} in {unit, select, line {line} row {row} other {column}} {at}{isFirst, select, true {. Correct that cell, or fit without that step or that column} other {, after the steps before it. Change the steps or their order}}.',
  'problem.rowOutsideStep':
    '{needs}, which is not so in {unit, select, line {line} row {row} other {column}} {at}. Correct or remove it, or fit without that step.',
  'problem.emptyInFittedRows':
    'The fitted rows have no value in {columns}, and a step along rows needs one. Make such a column a label, or ignore it.',
  'note.rebuiltUnits':
    '{step} cannot be undone, so rebuilt values and their errors are in the units that follow it.',
} as const;
