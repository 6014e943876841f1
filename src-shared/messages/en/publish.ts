export const publish = {
  'explore.table': 'Loadings table',
  'explore.table.question': 'Which features belong to each component?',
  'explore.ranking': 'Ranking',
  'explore.ranking.question': 'Which rows rank highest overall?',

  'printed.loadings': 'Component loadings',
  'printed.pattern': 'Pattern matrix',
  'printed.structure': 'Structure matrix',
  'printed.structure.about':
    'Correlations of the features with the components. Bold marks each feature’s largest pattern loading.',
  'printed.correlations': 'Component correlations',
  'printed.component': 'Component',
  'printed.label': 'Variable label',
  'printed.communality': 'Communality',
  'printed.variance': 'Variance',
  'printed.share': '% of variance',
  'printed.cumulative': 'Cumulative %',
  'printed.items': 'Features',
  'printed.alpha': 'Cronbach’s α',
  'printed.alpha.standardised': 'Standardised α',
  'printed.method':
    'Principal components of {rows, number} rows, {rotation, select, none {without rotation} other {with {rotation} rotation}}.',
  'printed.reversed': '{mark} marks a feature that was reversed before the analysis.',
  'printed.rescaled': 'Each loading is divided by its feature’s standard deviation.',
  'printed.hidden': 'Values smaller than {cutOff, number, ::.00####} in size are left blank.',
  'printed.cross':
    '{mark}\u00a0Cross-loading: {cutOff, number, ::.00####} or more on several components.',
  'printed.alpha.about':
    'α is over the features that load most on that component, with negative ones reversed.',
  'printed.someFeatures':
    'Only the {count, number} strongest of {total, number} features are shown; the exported table has all.',
  'printed.someComponents':
    'Only the first {count, number} of {total, number} components are shown; the exported table has all.',
  'printed.cutOff': 'Hide loadings below',
  'printed.cutOff.refused': 'Type a number from 0 to 1, such as 0.4. With 0 nothing is hidden.',
  'printed.copy.hint': 'Copy it, to paste as a table into a word processor or a spreadsheet',
  'printed.summary':
    '{cross, plural, =0 {No feature loads} one {# feature loads} other {# features load}} on several components, and {weak, plural, =0 {every feature reaches the cut-off} one {# stays below the cut-off on all} other {# stay below the cut-off on all}}.',

  'composite.title': 'Composite score',
  'composite.score': 'Composite',
  'composite.rank': 'Rank',
  'composite.formula': 'Composite = {formula}.',
  'composite.about':
    'Each kept component counts by its share of the kept variance. One whose loadings sum to less than 0 is reversed, unless you have flipped it.',
  'composite.weights': 'Indicator weights',
  'composite.indicator': 'Indicator',
  'composite.direction': 'Direction',
  'composite.directionOf': 'Direction of {name}',
  'composite.better.more': 'More is better',
  'composite.better.less': 'Less is better',
  'composite.weight': 'Weight',
  'composite.share': 'Share (%)',
  'composite.weight.about':
    'A weight is what one standard deviation in the better direction adds to the composite; a negative one counts against that direction.',
  'composite.against': 'Counts against its direction',
  'composite.ranked':
    '{count, plural, one {# row is} other {# rows are}} ranked{unranked, plural, =0 {} one {; # without scores is not} other {; # without scores are not}}.',
  'composite.ties': 'Rank 1 is the highest score, and ties share a rank.',
  'composite.ends': 'These are the first and the last {count, number} of {total, number} rows.',
  'composite.include': 'Add composite and rank to exports and the report',
  'note.flippedAgainst':
    '{names} {count, plural, one {is flipped, so it enters} other {are flipped, so they enter}} the composite score with loadings that are negative on balance. If that is not meant, undo the {count, plural, one {flip} other {flips}}.',
  'note.countsAgainst':
    'With k = {k, number}, higher values of {columns} {better, select, more {lower the composite score, though more is taken to be better. If less is better, reverse {count, plural, one {it} other {them}}; otherwise} other {raise the composite score, though less was said to be better. Check {count, plural, one {its} other {their}} direction, or}} try another k.',

  'exporting.options': 'Columns and CSV style',
  'exporting.columns': 'Columns beside the scores',
  'exporting.keepFeatures': 'Original features',
  'exporting.keepFeatures.hint': 'As they were read, before the scores',
  'exporting.composite': 'Composite score and rank',
  'exporting.composite.hint': 'The kept components, weighted by their variance',
  'exporting.featuresMoved': '{size}. The export has labels and features first',
  'note.otherLabels':
    'This table has other labels than the training table ({columns} {count, plural, one {is} other {are}} in only one of them), so the two exports do not have the same columns.',

  'tables.loadings_table': 'Loadings table',
  'tables.loadings_table.hint': 'Sorted for print, with communalities and α',
  'tables.structure_table': 'Structure matrix',
  'tables.structure_table.hint': 'Sorted as the loadings table is',
  'tables.component_correlations': 'Component correlations',
  'tables.component_correlations.hint': 'Of the rotated components',
  'tables.composite_weights': 'Indicator weights',
  'tables.composite_weights.hint': 'In the composite score, with their directions',

  'flag.composite': 'add the columns composite (the kept scores, weighted by variance) and rank',
  'flag.composite.fit': 'give the weight and direction of each feature in the composite score',
  'flag.keepFeatures': 'add the features as they were read, before the scores',
  'flag.cutOff': 'in the loadings table, leave blank what is smaller than this',
  'cli.needsCutOff': 'It must be a number from 0 to 1.',
} as const;
