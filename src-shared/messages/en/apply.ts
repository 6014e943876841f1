const COMPONENTS = '{k, plural, one {# component} other {# components}}';
const CONFIDENCE = '{confidence, number, ::percent .##########}';

export const apply = {
  'menu.applyModel': 'Apply to Another File…',
  'more.applyModel': 'Apply to another file…',
  'more.applyModel.hint': 'Project new rows with this result, and see how well they fit',

  'apply.result':
    'The model loses {lost} of the variance of {rows, plural, one {this row} other {these # rows}}, and {trainingLost} of that of its training rows.',

  'apply.back': 'Back to {name}',
  'apply.backToStart': 'Back to the start',
  'apply.another': 'Another file…',
  'apply.tab.result': 'Result',
  'apply.tab.reading': 'Reading',
  'apply.status': '{name}: {rows, plural, one {# row} other {# rows}} read',
  'apply.status.scored':
    '{name}: {rows, plural, one {# row} other {# rows}} read · {scored, number} projected',
  'apply.status.about': 'Nothing is learned from new rows',

  'apply.model': 'Model',
  'apply.model.taken': 'Fitted on {name}',
  'apply.model.rows': 'Training rows',
  'apply.model.kept': 'Variance kept',
  'apply.model.steps': 'Steps',
  'apply.model.rotation': 'Rotation',

  'apply.ask': `This model reduces {features, plural, one {# feature} other {# features}} to ${COMPONENTS}`,
  'apply.ask.detail':
    'Choose a table of new rows to project. A table of this model’s scores will do too: the features are then rebuilt from it.',
  'apply.ask.reading': 'Reading the new rows…',
  'apply.ask.choose': 'Choose a table…',
  'apply.needs': 'Columns that the model needs',
  'apply.needs.hint': 'By name, in any order',

  'apply.trouble': 'The model cannot be applied to {name}',
  'apply.stopped': 'Stopped before the rows were checked',
  'apply.resume': 'Check the rows',

  'apply.headline':
    'The model keeps {kept} of the variance of {rows, plural, one {this row} other {these # rows}}',
  'apply.inTraining': 'In training it kept {kept}.',
  'apply.beyond': `{rows, plural, one {{found, plural, =0 {The new row lies within the ${CONFIDENCE} limits} other {The new row lies beyond a ${CONFIDENCE} limit}}.} other {{found, plural, =0 {No new row lies} one {# new row lies} other {# new rows lie}} beyond a ${CONFIDENCE} limit, against {expected, plural, =0 {hardly any} other {about #}} by chance.}}`,
  'apply.noScores': 'No row can be projected',
  'apply.noScores.detail': 'Every row has a gap in a feature that the model needs.',
  'apply.holdsScores': `This table holds scores on ${COMPONENTS}`,
  'apply.holdsScores.detail':
    'The model rebuilds {features, plural, one {its feature} other {its # features}} from them, in the original units. Scores alone do not tell how well a row fits.',

  'apply.scores.new': 'New rows',
  'apply.scores.training': 'Training rows',
  'apply.scores.sample': 'Of the {total, number} training rows, {count, number} are drawn.',
  'apply.scores.spread': 'Training rows are spread over the same height.',
  'apply.scores.rounded': '{about} The scores of the training rows are rounded in the model.',
  'apply.scores.beyond': 'The model holds training scores only up to {name}.',
  'apply.limits': 'Limits for new rows: T² {t2}, Q {q}',
  'apply.limit': 'Limit for new rows: T² {t2}. The model has none for Q.',
  'apply.widerQ':
    'The training rows had a Q limit of {q}, but so few rows are fitted too well. New rows get a wider one, from cross-validation.',
  'apply.tables': 'Table to show',
  'apply.table.rebuilt': 'Rebuilt table',
  'apply.kind.reduced': 'Reduced',
  'apply.kind.rebuilt': 'Rebuilt',
} as const;
