export const figures = {
  'figure.k': 'Components (k)',
  'figure.kOnLogScale': 'Components (k), on a log scale',
  'figure.marker': 'k = {k, number} · {share}',

  'figure.variance.title': 'Variance explained',
  'figure.variance.description':
    'Variance explained by each component, and by the first k together. {k, number} of {maxK, number} keep {share}.',
  'figure.variance.axis': 'Share of variance',
  'figure.variance.each': 'Each component',
  'figure.variance.cumulative': 'Cumulative',

  'figure.error.title': 'Reconstruction error',
  'figure.error.description':
    'Reconstruction error against k. Rebuilding from {k, number} of {maxK, number} components loses {share}.',
  'figure.error.axis': 'Share of variance',
  'figure.error.series': 'Lost by rebuilding from k components',
  'figure.error.training': 'Training rows',
  'figure.error.heldOut': 'Held-out rows',

  'figure.scores.title': 'Scores',
  'figure.scores.description':
    'Scores of {count, plural, one {# row} other {# rows}}: {x} across, {y} up.',
  'figure.scores.axis': '{name} ({share})',
  'figure.scores.row': 'Row',
  'figure.scores.rows': 'Rows',
  'figure.scores.blank': '(blank)',
  'figure.scores.other': '(all others)',
  'figure.scores.kept.both': '{first} and {last} are both kept at k = {k, number}.',
  'figure.scores.kept.first': '{first} is kept at k = {k, number}, but {last} is not.',
  'figure.scores.kept.neither': 'Neither {first} nor {last} is kept at k = {k, number}.',
  'figure.scores.kept.lone':
    '{first} is the only component with scores, so it is drawn against the row number.',
  'figure.scores.sampled': '{count, number} of {total, number} rows: a sample, plus the extremes.',
  'figure.leftOutBeyond': 'Rows that were left out may lie beyond the axes.',
  'figure.pointAtTip': 'Point at a tip for its name.',

  'figure.menu': 'Save or copy this chart',
  'figure.menu.named': 'Save or copy the chart “{title}”',
  'figure.menu.png': 'Save as PNG…',
  'figure.menu.svg': 'Save as SVG…',
  'figure.menu.copy': 'Copy the picture',
  'figure.menu.numbers': 'Show the numbers',
  'figure.saved': 'Saved the chart as {fileName}',
  'figure.copied': 'Copied the chart as a picture',

  'figure.table.line': 'No.',
  'figure.table.series': 'Series',
  'figure.table.label': 'Label',
  'figure.table.name': 'Name',
  'figure.table.value': 'Value',
  'figure.table.x': 'Across',
  'figure.table.y': 'Up',
  'figure.table.end': '{axis}, far end',

  'copy.table': 'Copy',
  'copy.named': 'Copy the table “{table}”',
  'copy.hint': 'Copy the whole table, to paste into a spreadsheet',
  'copy.done': 'Copied',
  'copy.failed': 'Nothing was copied, because the clipboard could not be reached. Try again.',
} as const;
