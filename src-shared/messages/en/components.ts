export const components = {
  'problem.rotationUnsettled':
    'The rotation of {k, number} components had not settled after {sweeps, number} rounds, so there is no result. Lower k, or turn the rotation off.',
  'problem.matrixTooLarge':
    'A matrix of {features, number} features is past the limit of {limit, number}. Choose fewer features.',

  'rotation.title': 'Rotation',
  'rotation.none': 'None',
  'rotation.none.hint': 'Each component takes as much of the remaining variance as it can',
  'rotation.varimax': 'Varimax',
  'rotation.varimax.hint':
    'Rotates the k components so that each has a few strong features. Together they keep the same variance, and their scores have variance 1',
  'rotation.effect':
    '{k, plural, one {A single component cannot be rotated. Its scores get variance 1.} other {Charts and exports hold rotated scores, of variance 1.}}',
  'rotation.promax': 'Promax',
  'rotation.promax.hint': 'Like varimax, but the components may correlate',
  'rotation.oblimin': 'Oblimin',
  'rotation.oblimin.hint':
    'Ties each feature to as few components as it can, and lets them correlate',

  'weights.kind': 'Numbers to show',
  'weights.loadings': 'Loadings',
  'weights.loadings.hint':
    'A component times the square root of its eigenvalue. For standardised features, their correlations with the scores',
  'weights.components': 'Eigenvectors',
  'weights.components.hint': 'The unit eigenvectors: the weights that turn features into scores',
  'weights.components.rotated': 'A rotation turns the loadings, not the unit eigenvectors',
  'weights.axis':
    '{kind, select, components {Eigenvector coefficient} other {{rotated, select, true {Rotated loading} other {Loading}}}}',
  'weights.title':
    '{kind, select, components {Eigenvectors} other {{rotated, select, true {Rotated loadings} other {Loadings}}}}',
  'weights.titleOfOne':
    '{kind, select, components {Eigenvector of {name}} other {{rotated, select, true {Rotated loadings} other {Loadings}} of {name}}}',
  'weights.picked': 'The {count, number} strongest of {total, number} features, from both ends.',
  'weights.spaced': 'Shown are {count, number} of {total, number} features, evenly spaced.',
  'weights.search': 'Find features',
  'weights.searchHint': 'Part of a name, or a whole name in "quotes". Put commas between several',
  'weights.noMatch': 'No feature has such a name.',
  'weights.waiting': 'Working it out…',

  'meaning.positive': '{component} rises most with {positive}.',
  'meaning.negative': '{component} falls most with {negative}.',
  'meaning.ends.name': 'Name',
  'meaning.both': '{component} rises most with {positive}, and falls with {negative}.',
  'meaning.rotated':
    '{k, plural, one {With a single component, a rotation only gives its scores variance 1.} other {All that is drawn here is rotated by {rotation, select, promax {promax} oblimin {oblimin} other {varimax}}, and changes with k. The # components keep the same variance between them.}}',
  'meaning.ends': 'Strongest features',
  'meaning.endsHint': 'Click a component to draw it',
  'meaning.ends.share': 'Share',
  'meaning.ends.positive': 'Rises with',
  'meaning.ends.negative': 'Falls with',
  'meaning.ends.names': '{names}',
  'meaning.ends.none': '–',
  'meaning.bars.description':
    '{title}, as bars for {count, plural, one {# feature} other {# features}}, from {first} down to {last}.',
  'meaning.curve.description': '{title}, as a curve over {count, number} features.',
  'meaning.picture.description': '{title}, as a picture.',
  'meaning.picture.constant': 'Grey pixels never change, so they have no part in the fit.',
  'meaning.heat': 'Heat map',
  'meaning.heat.description':
    '{title} of {count, plural, one {# feature} other {# features}} on {components, plural, one {# component} other {# components}}, as a heat map.',
  'meaning.overview.part':
    '{count, plural, one {{first}} other {{first} to {last}}}; k = {k, number}',
  'meaning.gallery': 'Side by side',
  'meaning.gallery.hint': 'Each picture has a colour scale of its own. Click one to enlarge it.',
  'meaning.componentAxis': 'Component',
  'meaning.table': '{title}, highest communality first',
  'meaning.table.tooLarge':
    'The table has {cells, number} numbers, and at most {limit, number} can be copied. Lower k, or search for fewer features.',
  'meaning.table.rank': 'No.',
  'meaning.table.communality': 'Communality',
  'meaning.table.hint':
    'Communality: the share of a feature’s variance in the {k, plural, one {first component} other {first # components}}.',

  'pointed.cell': '{down} and {across}: {value}',
  'pointed.curve': 'At {place}: {value}',
  'pointed.arrow': '{name}: {x} across, {y} up',

  'circle.title': 'Correlation circle',
  'circle.axes': 'On the biplot’s components',
  'circle.axis': 'Correlation with {component}',
  'circle.description':
    'The correlations of {count, plural, one {# feature} other {# features}} with the scores: {x} across, {y} up.',
  'circle.hint':
    'The nearer an arrow comes to the circle, the better this plane shows its feature.',
  'circle.ellipse': 'These two components correlate (r = {r}), which makes the circle an ellipse.',
  'biplot.title': 'Biplot',
  'biplot.description':
    'The scores of {rows, plural, one {# row} other {# rows}}, with arrows for {count, plural, one {# feature} other {# features}}: {x} across, {y} up.',
  'biplot.hint':
    '{kind, select, components {Scores, with eigenvectors} other {Scores of variance 1, with loadings}} × {stretch} as arrows.',
  'plane.oneComponent': 'This needs two components, and this table has only one.',
  'plane.oneRotated':
    'This needs two components, and a rotation has only the k that are kept. Raise k, or turn the rotation off.',

  'matrix.kind': 'Matrix',
  'matrix.correlation': 'Correlations',
  'matrix.covariance': 'Covariances',
  'matrix.ramp.correlation': 'Correlation',
  'matrix.ramp.covariance': 'Covariance',
  'matrix.clickHint': 'Click a cell to draw its pair.',
  'matrix.form': 'Show as',
  'matrix.form.chart': 'Heat map',
  'matrix.form.table': 'Table',
  'matrix.description':
    '{title} of {count, plural, one {# feature} other {# features}}, as a heat map.',
  'matrix.correlation.hint':
    'Near 1, two features rise together; near −1, one falls as the other rises; near 0, no straight line links them.',
  'matrix.covariance.hint':
    'Covariances are in the features’ own units, so features with large numbers stand out. The diagonal holds the variances.',
  'matrix.steps': 'All are of the values after {steps}.',
  'matrix.part':
    'Shown are {count, number} of {total, number} features, from the ends of the first components. Search for others.',
  'matrix.closest':
    '{part, select, true {Of the features shown, } other {}}{first} and {second} are the most closely linked: {sign, select, negative {one falls as the other rises} other {they rise together}}, with a correlation of {r}.',
  'matrix.onlyPair':
    '{sign, select, negative {{first} falls as {second} rises} other {{first} and {second} rise together}}, with a correlation of {r}.',
  'matrix.searchMore': 'To compare features, search for several, with commas between them.',
  'matrix.noPair': 'It takes two features to go together.',
  'matrix.unlinked': 'No two of these features are correlated.',

  'adequacy.title': 'Sampling adequacy',
  'adequacy.kmo': 'Kaiser–Meyer–Olkin (KMO)',
  'adequacy.bartlett': 'Bartlett’s test',
  'adequacy.both': 'KMO and Bartlett’s test',
  'adequacy.reading': '{name}: {value}. {reading}',
  'adequacy.none': 'no value',
  'adequacy.p': 'p = {p, number, ::.000}',
  'adequacy.pBelow': 'p < {p, number, ::.000}',
  'adequacy.kmo.high':
    'Good: the correlations are shared among many features, so a few components can sum them up.',
  'adequacy.kmo.fair': 'Fair: the features have enough in common for components to sum them up.',
  'adequacy.kmo.low':
    'Weak: much of the correlation lies within single pairs, so read the components with care.',
  'adequacy.kmo.poor':
    'Poor: the correlation lies mostly within single pairs. PCA still compresses the table, but its components may have no clear meaning.',
  'adequacy.kmo.two': 'With two features it is always 0.5, and says nothing.',
  'adequacy.kmo.weakest': 'Under 0.5 on their own: {names}.',
  'adequacy.bartlett.related':
    'The features are more correlated than chance would make them (χ² = {chiSquared, number, ::.0}, df = {df, number}). With many rows, even slight correlations pass.',
  'adequacy.bartlett.unrelated':
    'Chance alone could give these correlations (χ² = {chiSquared, number, ::.0}, df = {df, number}), so the components may be noise.',
  'adequacy.oneFeature': 'Both are about correlations, which take at least two features.',
  'adequacy.fewRows':
    'Both need more rows than features; otherwise the correlation matrix is singular. PCA itself has no such need.',
  'adequacy.tooLarge':
    'Both are worked out for up to {limit, number} features, since they take too long for more.',
  'adequacy.singular':
    'The correlation matrix is singular: some feature follows exactly from others, as a total does from its parts. Leave it out to get both.',
  'adequacy.uncorrelated': 'No two features are correlated at all.',

  'pair.title': 'Two features',
  'pair.x': 'Feature on the x axis',
  'pair.y': 'Feature on the y axis',
  'pair.description':
    '{count, plural, one {# row} other {# rows}}, with {x} across and {y} up, each joined to where {k, plural, one {# component rebuilds} other {# components rebuild}} it.',
  'pair.rows': 'Rows',
  'pair.rebuilt': 'Rebuilt at k = {k, number}',
  'pair.centre': 'Mean',
  'pair.direction':
    '{rotated, select, true {Rotated } other {}}{name}{kept, select, true {} other { (not kept)}}',
  'pair.hint': 'Each thin line is what a row loses.',
  'pair.exact': 'At this k nothing is lost, so each row is rebuilt where it lies.',
  'pair.skewed': 'Components are at right angles only among all the features, as scaled.',
  'pair.scaled': 'Scaling skews the right angles here: set Scaling to None to see them.',
  'pair.bent':
    'Undoing the steps bends the components, and the mean is that of the prepared values.',
  'pair.sampled': 'A sample of {count, number} of the {total, number} fitted rows.',
  'pair.oneFeature': 'This picture needs two features, and there is only one.',

  'cli.rotated':
    '{rotation, select, varimax {Loadings after a varimax} promax {The pattern after a promax} other {The pattern after an oblimin}} rotation of {k, plural, one {# component} other {# components}}:',
  'cli.rotatedShare': 'Share of variance',
  'cli.limits.headings': 'Limit at {confidence, number, ::percent .####}|Fitted rows|New rows',
  'cli.limits.t2': 'T2',
  'cli.limits.q': 'Q',
  'cli.limits.none': 'none',
} as const;
