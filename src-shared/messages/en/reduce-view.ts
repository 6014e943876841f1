export const reduceView = {
  'reduce.byCount': 'Rebuilding the table from {k, plural, one {it} other {them}} loses {lost}.',
  'reduce.hidesMore':
    'The features in small units are lost, since at this scaling no more components can be resolved.',
  'reduce.nearlyAll':
    'Only what sets nearly equal columns apart is lost, since it is too small to resolve.',
  'reduce.everything': 'This table has no more components, so rebuilding it loses nothing.',
  'reduce.waiting': 'Finding the components…',
  'reduce.projecting': 'Working out the scores…',
  'reduce.dragHint': 'Drag to change k',
  'reduce.marker': 'k on the chart “{title}”',

  'reduce.eigenvalues': 'Eigenvalues',
  'reduce.column.k': 'k',
  'reduce.column.eigenvalue': 'Eigenvalue',
  'reduce.column.share': 'Share',
  'reduce.column.cumulative': 'Cumulative',

  'reduce.componentPrefix': 'PC',
  'reduce.axis.x': 'Component on the x axis',
  'reduce.axis.y': 'Component on the y axis',
  'reduce.colourBy': 'Colour by',
  'reduce.noColour': 'No colour',
  'reduce.colourByLabel': 'Colour: {name}',
  'reduce.shadeByColumn': 'Shade: {name}',
  'reduce.findColumn': 'Another column…',
  'reduce.columnName': 'Name of the column',
  'reduce.noSuchColumn': 'No label or numeric column has “{typed}” in its name.',
  'reduce.row': 'Row {row, number}',

  'reduce.table': 'Reduced table',
  'reduce.tableHint': '{size}, as it will be exported',
  'reduce.gap': 'no score',
  'reduce.noScores': 'Because of a gap or a step, this row’s scores are empty in the export',
  'reduce.tableHint.moved': '{size}. The export has all labels first',
  'reduce.scree.as': 'Show the eigenvalues as',
  'reduce.scree.linear': 'Linear',
  'reduce.scree.log': 'Log',
  'reduce.scree.table': 'Table',
  'reduce.why.variance': 'The fewest that reach {threshold, number, ::percent .##########}.',
  'reduce.why.settling': 'Finding the k for this aim…',
  'reduce.why.structure':
    '{k, plural, one {This one stands} other {These stand}} out from noise. The rules give {low, number} to {high, number}.',
  'reduce.why.agreed': '{k, plural, one {This one stands} other {These stand}} out from noise.',
  'reduce.why.outcome':
    'The fewest that predict {column} about as well as the best k: {kind, select, classes {{score} of rows correct} other {R² = {score}}}.',
  'reduce.outcome': 'Predicting a label',
  'reduce.outcome.working': 'Trying every k…',
  'reduce.outcome.stopped': 'Stopped before every k was tried.',

  'notes.list': 'Notes',
  'notes.folded':
    '{warnings, plural, =0 {{notes, plural, one {# note} other {# notes}}} one {# more warning{notes, plural, =0 {} one {, # note} other {, # notes}}} other {# more warnings{notes, plural, =0 {} one {, # note} other {, # notes}}}}',
  'notes.useK': 'Use k = {k, number}',
  'notes.compareTwo': 'Compare the two',
} as const;
