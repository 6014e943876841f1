import { aimFlags, aims } from './aims';

export const rules = {
  ...aims,
  ...aimFlags,

  'rules.title': 'What the rules suggest',
  'rules.k': 'k = {k, number}',
  'rules.use': 'Use k = {k, number}',
  'rules.cancel': 'Cancel',
  'rules.cancelHint': 'Cancel the search for k',
  'rules.resumeHint': 'Resume the search for k',
  'rules.resume': 'Resume',
  'rules.caveat': 'Keep in mind',

  'rules.short.none': 'only noise',
  'rules.short.undefined': 'does not apply',
  'rules.short.tooCostly': 'too slow here',
  'rules.short.working': 'working…',
  'rules.short.waiting': 'waiting',
  'rules.short.stopped': 'stopped',

  'rules.result':
    '{k, plural, =0 {No component stands out from noise.} one {This rule keeps # component.} other {This rule keeps # components.}}',
  'rules.result.pending': 'This rule has no answer yet.',
  'rules.unsmoothed': 'Counted without the smoothing.',
  'rules.random.parallel':
    '{runs, number} tables of noise, drawn with seed {seed, number, ::group-off}.',
  'rules.random.crossValidation':
    '{runs, plural, =7 {# folds} other {# of 7 folds}}, drawn with seed {seed, number, ::group-off}.',

  'rules.reason.oneComponent': 'This table has only one component, so there is nothing to choose.',
  'rules.reason.needsStandard': 'This rule applies only when the features are standardised.',
  'rules.reason.needsMoreRows':
    'This rule needs more rows than features. The fit has {rows, number} rows and {features, number} features.',
  'rules.reason.foldOutsideStep':
    'With some rows set aside, a step cannot take a value of those rows, so they cannot be predicted.',
  'rules.reason.needsWholeSpectrum':
    'This rule needs every eigenvalue, and only the leading ones are known.',
  'rules.reason.dependentFeatures':
    'This rule needs noise in every feature, but some follow from others or are too small beside them. The {features, number} features give only {maxK, plural, one {# component} other {# components}}.',
  'rules.reason.hasCategories':
    'This rule does not apply with categories, whose levels follow from each other.',
  'rules.reason.smoothed':
    'Smoothing, which a derivative does too, gives neighbouring features the same noise, and this rule would count that as structure. Nor can it be asked without the smoothing, which a later step needs.',
  'rules.reason.tiedEigenvalues': 'Two eigenvalues are equal, and this rule needs all to differ.',
  'rules.reason.tooFewRows':
    'This rule needs at least {fewest, number} rows. The fit has {rows, number}.',
  'rules.reason.tooCostly':
    'This rule would take too long for {rows, number} rows and {features, number} features.',

  'rules.kaiser': 'Kaiser',
  'rules.kaiser.idea': 'Keeps each component that holds more variance than an average feature.',
  'rules.kaiser.caveat':
    'Noise alone lifts some components above the average, so it often keeps too many, most of all when features outnumber rows.',
  'rules.kaiser.curve': 'Average feature',

  'rules.brokenStick': 'Broken stick',
  'rules.brokenStick.idea':
    'Keeps components for as long as each holds more than it would if the variance were split at random, like a stick broken into pieces.',
  'rules.brokenStick.caveat': 'It is strict, and often drops weak components that are real.',
  'rules.brokenStick.curve': 'Random split',

  'rules.parallel': 'Parallel analysis',
  'rules.parallel.idea':
    'Keeps components for as long as each is larger than its counterpart in 95% of tables of pure noise with as many rows and features.',
  'rules.parallel.caveat':
    'It needs standardised features. A very strong first component leaves little variance for the rest, and can hide weaker ones.',
  'rules.parallel.curve': 'Noise, 95th percentile',

  'rules.gavishDonoho': 'Gavish–Donoho',
  'rules.gavishDonoho.idea':
    'Takes the middle component as the level of noise, and keeps those far enough above it to add more signal than noise to the rebuilt table.',
  'rules.gavishDonoho.caveat':
    'It assumes that most components are noise, so it never keeps more than half of them.',
  'rules.gavishDonoho.curve': 'Threshold',

  'rules.minka': 'Minka',
  'rules.minka.idea':
    'Picks the k under which the table is most probable, if it is made of k components plus equal noise in every feature.',
  'rules.minka.caveat':
    'It keeps too many when some features are noisier than others, which is common. It needs more rows than features.',
  'rules.minka.curve': 'Evidence',

  'rules.crossValidation': 'Cross-validation',
  'rules.crossValidation.idea':
    'Sets each seventh of the rows aside in turn, predicts each of their values from the rest of its row, and picks the k that predicts best.',
  'rules.crossValidation.caveat':
    'It keeps too few when there are nearly as many real components as features, or when one feature alone makes up a component.',
  'rules.crossValidation.curve': 'Prediction error',

  'rules.caveat.imputed':
    'Gaps that are filled by PCA draw the rules towards the count of components that filled them.',

  'rules.figure.component': 'Component',
  'rules.figure.eigenvalue': 'Eigenvalue',
  'rules.figure.eigenvalueOnLogScale': 'Eigenvalue, on a log scale',
  'rules.figure.evidenceAxis': 'Log evidence (best = 0)',
  'rules.figure.errorsAxis': 'Error, relative to k = 0',
  'rules.figure.errorsOnLogScale': 'Relative error, on a log scale',
  'rules.figure.thresholds':
    'Each eigenvalue beside the level that it must pass. {k, plural, =0 {The first falls short.} one {The first passes.} other {The first # pass.}}',
  'rules.figure.evidence': 'The evidence for each k. It is greatest at k = {k, number}.',
  'rules.figure.errors': 'The error of prediction for each k. It is least at k = {k, number}.',
} as const;
