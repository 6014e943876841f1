export const order = {
  'rows.layout.order': '{dated, select, true {Over time} other {In order}}',
  'rows.equalAxes': 'Equal axes',
  'rows.sentence.order':
    '{names} {count, plural, one {shows} other {show}} {share} of the variance.',
  'rows.notAllKept':
    'Only the first {k, plural, one {component is} other {# components are}} kept.',
  'order.title': '{name} over {by}',
  'rows.orderBy': 'Order of the rows',
  'rows.orderBy.number': 'Order: row number',
  'rows.orderBy.label': 'Order: {name}',
  'outliers.charts': 'Control charts',
  'outliers.layouts': 'Kind of chart',
  'outliers.layout.order': '{dated, select, true {Over time} other {In order}}',
  'outliers.layout.against': 'T² against Q',
  'apply.section.scores': 'Scores',
  'apply.section.monitoring': 'Monitoring',
} as const;
