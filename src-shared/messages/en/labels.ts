export const labels = {
  'explore.labels': 'Labels',
  'explore.labels.question': 'Which labels do the components follow?',
  'labels.title': 'Components against labels',
  'labels.description': 'A heat map of r², with {names} across and {labels} down.',
  'labels.r2': 'r²',
  'labels.mostly': '{name} mostly follows {label} (r² = {r2}).',
  'labels.shared':
    '{name} mostly follows {label} (r² = {r2}), but also {rivals}, and these overlap.',
  'labels.partly': '{name} partly follows {label} (r² = {r2}).',
  'labels.none': '{name} follows no label clearly.',
  'labels.noneAtAll': 'No component follows a label clearly.',
  'labels.noLabels':
    'This table has no labels. In Data, make a column a label, or join a table of them.',
  'labels.allUnfit': 'No label of this table can be compared with the components.',
  'labels.about':
    'r² is the share of a component’s variance that a label accounts for, in the fitted rows.',
  'labels.firstComponents': 'These are the first {count, number} of the {k, number} components.',
  'labels.gaps': 'For {labels}, rows without a value do not count.',
  'labels.untried':
    '{count, plural, one {# further label is} other {# further labels are}} not shown. Ignore some in Data to make room.',
  'note.labelUnfit':
    '{labels} {count, plural, one {is} other {are}} not compared with the components: {reason, select, empty {no fitted row has a value} constant {all fitted rows have the same value} identifier {most rows have a value of their own, as with an identifier} manyClasses {there are more than 1,000 classes} other {fewer than three fitted rows have a value}}.',
  'labels.clickHint': 'Click a cell to see its rows.',
  'labels.test':
    '{label} accounts for {share} of this component’s variance ({kind, select, classes {{classes, number} classes} other {a straight line}}, {rows, number} rows; F test, unadjusted p {p}).',
  'labels.plot': '{name} by {label}',
  'labels.plot.boxes': 'A box plot of the scores on {name} for each class of {label}.',
  'labels.plot.scatter': 'The scores on {name} against {label}, with their least-squares line.',
  'labels.boxes': 'A box holds the middle half of a class, and the line in it is the median.',
  'labels.sampled':
    'The plot shows a sample of {count, number} of the {total, number} fitted rows.',
  'labels.datesGuessed':
    'The dates of {name} could be read either way, and are read {form, select, dayFirst {day} other {month}} first.',
  'labels.undrawn':
    '{count, plural, one {# row has} other {# rows have}} no usable {name} and {count, plural, one {is} other {are}} not drawn.',
  'labels.column.label': 'Label',
  'labels.column.kind': 'Kind',
  'labels.column.rows': 'Rows',
  'labels.column.component': 'Component',
  'labels.column.min': 'Lower whisker',
  'labels.column.lower': 'Lower quartile',
  'labels.column.median': 'Median',
  'labels.column.upper': 'Upper quartile',
  'labels.column.max': 'Upper whisker',
  'labels.kind.classes': 'classes',
  'labels.kind.number': 'number',
  'labels.kind.date': 'date',
  'flag.against': 'relate each component to these columns, by r² and an F test; they become labels',
} as const;
