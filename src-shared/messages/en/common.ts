export const common = {
  'common.more': '{count, number} more',
  'common.betweenSentences': ' ',
  'common.close': 'Close',
  'common.place': '{unit, select, line {line} row {row} other {column}} {at}',
  'common.textAtPlace': '“{text}” in {unit, select, line {line} row {row} other {column}} {at}',
  'common.result':
    '{k, plural, one {# component keeps} other {# components keep}} {share} of the variance in {features, plural, one {# feature} other {# features}}',

  'role.feature': 'Feature',
  'role.label': 'Label',
  'role.ignored': 'Ignored',

  'stage.unpacking': 'Unpacking the file',
  'stage.reading': 'Reading the table',
  'stage.measuring': 'Measuring the features',
  'stage.solving': 'Finding the components',
  'stage.writing': 'Writing the file',
} as const;
