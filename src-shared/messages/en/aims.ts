export const aims = {
  'aim.title': 'What is k for?',
  'aim.variance': 'Keep variance',
  'aim.variance.lead': 'The fewest that keep',
  'aim.structure': 'Find structure',
  'aim.structure.lead': 'What stands out from noise.',
  'aim.structure.none': 'Nothing clearly stands out from noise.',
  'aim.structure.range': 'The rules give {low, number} to {high, number}.',
  'aim.structure.lone': 'Only one rule applies.',
  'aim.structure.agreed': 'The rules agree.',
  'aim.structure.undefined': 'No rule applies to this table.',
  'aim.structure.smoothed': 'No rule can tell smoothed noise from structure.',
  'aim.why.unsmoothed':
    'Smoothing, which a derivative does too, makes noise look like structure. So the rules that model noise were given the table without that step.',
  'aim.why': 'Why?',
  'aim.why.title': 'How many components stand out from noise?',
  'aim.why.lead': 'Each rule tells structure from noise in its own way.',
  'aim.why.median':
    'The recommendation, k = {k, number}, is the middle answer of the three rules that are best at finding a known number of components.',
  'aim.why.best':
    'The recommendation, k = {k, number}, follows the most reliable rule that applies here: {rule}.',
  'aim.why.trusted': 'Behind the recommendation',
  'aim.why.others': 'Other well-known rules',
  'aim.outcome': 'Predict a label',
  'aim.outcome.column': 'Label to predict',
  'aim.outcome.choose': 'Choose a column…',
  'aim.outcome.noLabel': 'None',
  'aim.outcome.lead': 'Shows how many components it takes to predict that column.',
  'aim.outcome.score':
    '{kind, select, classes {{score} correct} other {R² {score}}} in unseen rows.',
  'aim.outcome.enough': 'More components add little.',
  'aim.outcome.chance': 'That could be chance.',
  'aim.outcome.sample': 'From a sample of {rows, number} rows.',
  'aim.outcome.more': 'Replicates and more',
  'aim.outcome.foldBy': 'Replicates',
  'aim.outcome.foldBy.hint':
    'Rows that share a value of this column are set aside together, so that a row is never predicted from its own replicates.',
  'aim.outcome.kind': 'Read as',
  'aim.outcome.kind.guess': 'Automatic',
  'aim.outcome.kind.classes': 'Classes',
  'aim.outcome.kind.number': 'A number',
  'aim.byHand': 'Set k yourself',

  'outcome.method':
    '{rows, number} rows were predicted in {folds, number} folds, drawn with seed {seed, number, ::group-off}.',
  'outcome.guessing': 'guessing',
  'outcome.sampled': 'They are a sample of {total, number}.',
  'outcome.grouped': 'Rows with the same {foldBy} stayed in one fold.',

  'outcome.reason.notLabel': '{column} is not among the labels. Make it one, or choose another.',
  'outcome.reason.isCategory': '{column} enters the fit as a category, so it would predict itself.',
  'outcome.reason.notNumbers': '{column} holds text, so it can be predicted only as classes.',
  'outcome.reason.identifier':
    '{column} seems to identify rows. Choose another label, or have it read as a number.',
  'outcome.reason.fewRows':
    '{column} has a value in {rows, number} of the fitted rows, and at least {fewest, number} need one.',
  'outcome.reason.oneValue':
    '{column} is the same in every fitted row, so there is nothing to predict.',
  'outcome.reason.manyClasses':
    '{column} has {classes, number} different values in {rows, number} rows: too many for classes, as in an identifier.',
  'outcome.reason.smallClasses':
    'The classes of {column} are too small. At least two of them, with half the rows, need {fewest, number} rows each.',
  'outcome.reason.fewGroups':
    'The replicates form too few groups. It takes at least {fewest, number} to predict {column}.',
  'outcome.reason.classesInOneFold':
    'The replicates put whole classes of {column} in one fold, which leaves no rows to learn them from.',
  'outcome.reason.outsideStep':
    'With some rows set aside, a step cannot take a value of those rows, so {column} cannot be predicted.',
  'outcome.reason.noComponents':
    'With some rows set aside, the rest are all alike, so {column} cannot be predicted.',

  'problem.needsOutcome': '--fold-by and --outcome-as need --outcome, the column to predict.',
  'problem.outcomeUnfit': '{reason}',
  'note.outcomeUnfit': '{reason}',
  'note.outcomeCost':
    '{k, plural, one {# component predicts} other {# components predict}} {column} {kind, select, classes {in {score} of rows} other {with R² {score}}}, where {enoughK, plural, one {# reaches} other {# reach}} {enough}.',
  'note.outcomeUnpredicted':
    'No k predicts {column} clearly better than {kind, select, classes {guessing the largest class} other {its mean does}}: {best} at best, against {baseline}.',
  'note.aimUnmet':
    '{aim, select, structure {{why} So} other {Until there is a label that can be predicted,}} k is the fewest that keep {share, number, ::percent} of the variance.',
  'note.onlyNoise':
    'No component clearly stands out from noise, so only the first is kept.{high, plural, =0 {} =1 {} other { One rule would keep #.}}',
  'note.nothingShared':
    'Cross-validation finds no component that the features share, so only the first is kept, where another rule would keep {high, number}. One feature in large units can do that: try standardising.',

  'report.aim.structure':
    'The number of components was chosen to separate structure from noise, {count, plural, one {by {answers}} =3 {as the median of {answers}} other {by comparing {answers}, and following the former}}.',
  'report.aim.answer':
    '{rule, select, crossValidation {cross-validation} gavishDonoho {the Gavish–Donoho threshold} other {parallel analysis}} (k = {k, number})',
  'report.aim.unsmoothed':
    'Since smoothing correlates the noise of neighbouring variables, this was done with the smoothing step left out.',
  'report.aim.onlyNoise': 'No component stood out from noise, and the first was retained.',
  'report.aim.outcome':
    'The number of components was chosen to predict {column}, as the smallest whose score lay within one standard error of the best.',
  'report.aim.scored':
    '{kind, select, classes {The accuracy of linear discriminant analysis} other {The R² of least-squares regression}} of {column} on the scores was estimated by {folds, number}-fold cross-validation of {rows, number} observations (seed {seed, number, ::group-off}), with the preparation and the components refitted in each fold.',
  'report.aim.sampled': 'These were a random sample of {total, number}.',
  'report.aim.grouped': 'Observations with the same {foldBy} were kept in one fold.',
  'report.aim.atK': 'It was {score} with {k, plural, one {# component} other {# components}}.',
  'report.aim.best':
    'The best was {score} (standard error {error}) with {k, plural, one {# component} other {# components}}, against a baseline of {baseline}.',
} as const;

/** The command line is always in English. */
export const aimFlags = {
  'flag.auto': 'auto is the recommended k: for structure, or with --outcome for predicting it',
  'flag.outcome': 'a column to predict from the scores at each k; it becomes a label',
  'flag.outcomeAs': 'whether the outcome is classes or a number (default: a guess)',
  'flag.foldBy': 'rows that share a value of this column stay in one fold; it becomes a label',
  'cli.aim.structure':
    '{k, plural, =0 {No component clearly stands out from noise.} other {To find structure, k = # is recommended.}}',
  'cli.aim.outcome':
    'To predict {column}, k = {k, number} is enough: {kind, select, classes {accuracy} other {R²}} {score}, against {best} at best (k = {bestK, number}) and a baseline of {baseline}.',
  'cli.aim.headings': 'k|{kind, select, classes {Accuracy} other {R²}}|Standard error',
} as const;
