export const figures = {
  'figure.k': 'Components (k)',
  'figure.kOnLogScale': 'Components (k), on a log scale',
  'figure.marker': 'k = {k, number} · {share}',

  'figure.variance.title': 'Variance explained',
  'figure.variance.description':
    'Variance explained by each component, and by the first k together. {k, number} of {rank, number} keep {share}.',
  'figure.variance.axis': 'Share of variance',
  'figure.variance.each': 'Each component',
  'figure.variance.cumulative': 'Cumulative',

  'figure.error.title': 'Reconstruction error',
  'figure.error.description':
    'Reconstruction error against k. Rebuilding from {k, number} of {rank, number} components loses {share}.',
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
    '{first} is the only component, so it is drawn against the row number.',
  'figure.scores.sampled': '{count, number} of {total, number} rows: a sample, plus the extremes.',
} as const;
