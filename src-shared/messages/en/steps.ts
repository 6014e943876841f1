const number = (name: string) => `{${name}, number, ::group-off .##########}`;
const SUM = `{offset, plural, =0 {x} other {${number('offset')} + x}}`;
const LOG = `{base, select, e {ln} other {log{base}}}(${SUM})`;
const VALUES = '{scope, select, all {All values} other {The values of {columns}}}';
const ENDS = `{from, select, none {{to, select, none {the whole axis} other {up to {to}}}} other {{to, select, none {from {from}} other {{from} to {to}}}}}`;
const NO_OPTIONS = 'It takes no arguments.';
const FINITE = 'This step needs values that are not too large to compute with';

/** `stepPhrase` tells what each step must have worded. */
export const steps = {
  'step.log.name': LOG,
  'step.log.hint': 'Pulls in large values, and turns ratios into differences',
  'step.log.method': `${VALUES} were transformed to ${LOG}.`,
  'step.log.needs': `The logarithm ${LOG} needs ${SUM} to be above 0`,
  'step.log.allowed': 'BASE is one of e, 2, 10. OFFSET is a number.',
  'step.log.option.base': 'Base',
  'step.log.option.offset': 'Offset',

  'step.sqrt.name': 'Square root',
  'step.sqrt.hint': 'Pulls in large counts gently, and takes zeros',
  'step.sqrt.method': `${VALUES} were replaced by their square roots.`,
  'step.sqrt.needs': 'The square root needs values of 0 or more',
  'step.sqrt.allowed': NO_OPTIONS,

  'step.reverse.name': 'Reverse',
  'step.reverse.hint': 'Turns round the items where less is better',
  'step.reverse.method': `${VALUES} were reversed (minimum + maximum − value, over the fitted observations).`,
  'step.reverse.needs': FINITE,
  'step.reverse.allowed': NO_OPTIONS,

  'step.total.name': 'Row total {sum, number, ::.##########}',
  'step.total.hint': 'Scales every row to the same sum',
  'step.total.method': 'Each observation was scaled to a total of {sum, number, ::.##########}.',
  'step.total.needs': 'Scaling to a total needs a row’s sum to differ from 0',
  'step.total.allowed': 'The sum is a number above 0.',
  'step.total.option.sum': 'Sum',

  'step.clr.name': 'Centred log-ratio',
  'step.clr.hint': 'Compares the parts of a whole by their ratios',
  'step.clr.method': `Each observation was transformed to centred log-ratios{offset, plural, =0 {} other {, after adding ${number('offset')} to every part}}.`,
  'step.clr.needs': `The centred log-ratio needs ${SUM} to be above 0`,
  'step.clr.allowed': 'The offset is a number.',
  'step.clr.option.offset': 'Offset',

  'step.snv.name': 'SNV',
  'step.snv.hint': 'Removes each row’s offset and size',
  'step.snv.method':
    'Each observation was centred on its own mean and divided by its own standard deviation (standard normal variate, SNV).',
  'step.snv.needs': 'SNV needs the values of a row to differ',
  'step.snv.allowed': NO_OPTIONS,

  'step.msc.name': 'MSC',
  'step.msc.hint': 'Fits each row’s offset and size to the mean row',
  'step.msc.method':
    'Multiplicative scatter correction (MSC) was applied, with the mean of the fitted observations as the reference.',
  'step.msc.needs': 'MSC needs a row to vary with the mean row',
  'step.msc.allowed': NO_OPTIONS,

  'step.savgol.name':
    'Savitzky–Golay {derivative, plural, =0 {smoothing} =1 {first derivative} =2 {second derivative} other {third derivative}}',
  'step.savgol.hint': 'Smooths each row, or takes its slope or curvature',
  'step.savgol.method':
    'Each observation was {derivative, plural, =0 {smoothed} =1 {replaced by its first derivative} =2 {replaced by its second derivative} other {replaced by its third derivative}} with a Savitzky–Golay filter (window of {window} points, polynomial of order {order}).',
  'step.savgol.needs': FINITE,
  'step.savgol.allowed':
    'The window is an odd number from 3 to 201. The order is below the window and at most 10. The derivative is from 0 to 3, and at most the order.',
  'step.savgol.option.window': 'Window',
  'step.savgol.option.order': 'Order',
  'step.savgol.option.derivative': 'Derivative',

  'step.diff.name': 'Change from the row above',
  'step.diff.hint': 'Turns levels over time into changes',
  'step.diff.method':
    'Each observation was replaced by its difference from the one before it (first differences).',
  'step.diff.needs': FINITE,
  'step.diff.allowed': NO_OPTIONS,

  'step.range.name': `Range: ${ENDS}`,
  'step.range.hint': 'Keeps the features in a stretch of the axis',
  'step.range.method': `The variables were restricted to a range of their axis (${ENDS}).`,
  'step.range.needs': FINITE,
  'step.range.allowed': 'Each end is a number, and one that is left empty is open.',
  'step.range.option.from': 'From',
  'step.range.option.to': 'To',

  'step.present.name': 'Present in {share, number, ::percent .##} of rows',
  'step.present.hint': 'Drops the features that are often zero or missing',
  'step.present.method':
    'Only variables that were neither zero nor missing in {share, plural, =1 {all} other {at least {share, number, ::percent .##} of the}} observations were kept.',
  'step.present.needs': FINITE,
  'step.present.allowed': 'The share is above 0 and at most 1, such as 0.5.',
  'step.present.option.share': 'Share of rows',

  'step.top.name': 'Top {count, number} by variance',
  'step.top.hint': 'Keeps the features that vary most',
  'step.top.method': 'At most {count, number} variables were kept: those of greatest variance.',
  'step.top.needs': FINITE,
  'step.top.allowed': 'The count is a whole number of 1 or more.',
  'step.top.option.count': 'Features',

  'problem.cellOutsideStep':
    '{needs}, but “{column}” is {value} in {unit, select, line {line} row {row} other {column}} {at}{isFirst, select, true {} other {, after the steps before it}}. {way, select, row {Correct or remove that row} offset {Give the step an offset above 0, or fit without that step or that column} cell {Correct that cell, or fit without that step or that column} other {Change the steps or their order}}.',
  'problem.rowOutsideStep':
    '{needs}, which is not so in {unit, select, line {line} row {row} other {column}} {at}. Correct or remove it{way, select, row {} other {, or fit without that step}}.',
  'problem.emptyInFittedRows':
    'The fitted rows have no value in {columns}, and a step along rows needs one. Make such a column a label, or ignore it.',
  'problem.tooFewForStep':
    'The step “{step}” needs at least {fewest} features, and {count, plural, one {only # reaches} other {only # reach}} it. Change that step, or the steps before it.',
  'problem.stepKeepsNothing':
    'The step “{step}” keeps none of the {count, number} features. Change it, or fit without it.',
  'problem.noAxis':
    'A range needs features whose names are places on an axis, in order, such as “1100 nm”. These are {columns}. Make the other columns labels, or fit without that step.',
  'note.rebuiltUnits':
    '{step} cannot be undone, so rebuilt values and their errors are in the units that follow it.',
  'note.featuresKept':
    'The step “{step}” keeps {kept, number} of {count, plural, one {# feature} other {# features}}.',
  'note.stepColumnsIdle':
    'A step is kept to {columns}, which {count, plural, one {is no feature} other {are no features}}, so it does nothing there.',
  'note.noRowAbove':
    '{count, plural, one {# row has} other {# rows have}} no complete row above to take a change from, and so no scores.',
  'note.newestFirst':
    'The dates in “{column}” run backwards, so each change from the row above has the opposite sign and stands at the earlier date. Put the oldest row first in the file.',
  'note.leftOutOutsideStep':
    'Of the rows that are left out, {count, plural, one {# holds} other {# hold}} values that a step cannot take, and so {count, plural, one {has} other {have}} no scores.',

  'stage.filling': 'Filling gaps',
  'problem.imputeKTooLarge':
    'Gaps cannot be filled from {k, plural, one {# component} other {# components}}, since this table allows at most {most}. Choose fewer, or fill with the mean.',
  'note.fillingUnsettled':
    'Filling the gaps by PCA had not settled after {rounds} rounds, so the filled values are uncertain. Fill from fewer components, or set aside the columns with the most gaps.',

  'problem.tooManyLevels':
    '“{column}” has {count, number} levels, and a category may have at most {limit}. Keep it as a label, or merge its rare levels first.',
  'note.levelGaps':
    '{count, plural, one {# row has} other {# rows have}} no level of “{column}”, and so {isFilled, select, true {{count, plural, one {was} other {were}} given the share of each level} other {no scores}}.',
  'note.unknownLevels':
    '{count, plural, one {# row has} other {# rows have}} a level of “{column}” that the fit never saw ({levels}), and so no scores.',
  'note.levelsAlike':
    'Some values of “{column}” differ only in letter case, and count as different: {levels}. If they are the same, spell them alike.',

  'problem.tooFewMeet':
    '{count, plural, =0 {No row meets} other {Only one row meets}} {conditions}, and a PCA needs at least two. Change the condition.',
  'problem.valueAbsent': 'No row has “{value}” in “{column}”. Its values are {values}.',
  'problem.cannotCompare':
    '“{value}” cannot be compared by size with “{column}”, which holds values such as “{example}”. Write a number for numbers, and a date such as 2024-03-31 for dates.',
  'problem.datesAmbiguous':
    'Nothing tells whether the day or the month comes first in “{column}” (as in “{example}”) or in “{value}”, and it changes which rows are fitted. Write the dates as 2024-03-31.',
  'note.conditionsFailed':
    '{count, plural, =0 {Every row meets {conditions}.} one {# row does not meet {conditions}, and is left out of the fit. It keeps its place in the export.} other {# rows do not meet {conditions}, and are left out of the fit. They keep their places in the export.}}',
  'note.excludesNoValue':
    'No row has “{value}” in “{column}”, so the condition excludes no value. Its values are {values}.',
  'note.notDates':
    '“{column}” holds texts that are no dates, such as {texts}. Their rows do not meet the condition.',

  'method.conditions':
    '{count, plural, =0 {All observations met the condition {conditions}} one {One further observation was excluded by the condition {conditions}} other {A further # observations were excluded by the condition {conditions}}}.',
  'method.noRowAbove':
    '{count, plural, one {One further observation had} other {A further # observations had}} no complete predecessor, and so no difference.',
  'method.impute':
    'Missing values were imputed by regularised iterative PCA with {k, plural, one {# component} other {# components}}, learned from the fitted observations.',
  'method.categories':
    '{columns} entered as {count, plural, one {a categorical variable} other {categorical variables}}, as in factor analysis of mixed data: each level was coded 0 or 1, centred, and divided by the square root of its share.',
  'method.levelsFilled':
    'Where {column} was missing ({count, plural, one {# observation} other {# observations}}), each level was given its share.',
  'method.leftOut': 'Rows left out by hand or by a condition ({count, number})',
} as const;
