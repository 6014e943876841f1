/** What a term means, said beside it. */
export const terms = {
  'terms.explain': 'Explain “{term}”',
  'terms.k': 'k is how many components are kept. Each becomes a column of the reduced table.',
  'terms.varianceToKeep':
    'Scree takes the smallest k that keeps at least this share of the spread between the rows.',
  'terms.error':
    'The error ratio is the share of the variance that is lost when rows are rebuilt from k components.',
  'terms.eigenvalues':
    'An eigenvalue is the variance along a component. Its share is of all the variance, and the cumulative share is what the first k keep together.',
  'terms.scores':
    'A score says where a row lies along a component. Rows that lie close together are alike in what these components keep.',
  'terms.reduced':
    'What is exported: the labels of each row, and its scores on the first k components.',
  'terms.roles':
    'A feature is a numeric column that enters the analysis. A label, such as a name or a group, is copied to the export as typed. An ignored column does neither.',
  'terms.pin': 'To pin a k is to give it a column below, beside the other choices.',
  'terms.losses':
    'What rebuilding from k components loses of a feature: as a share of its variance, and as RMSE, the typical error in its own units.',
  'terms.rebuilt':
    'Rebuilt values are mapped back from k scores to the features’ own units. The nearer they are to the originals, the less was lost.',
  'terms.loadings':
    'A loading says how strongly a feature goes with a component. Features of opposite signs pull opposite ways.',
  'terms.biplot':
    'A biplot shows rows as points and features as arrows. A row that lies far along an arrow tends to be high in that feature.',
  'terms.distances':
    'T² is how far a row lies from the centre, within the kept components. Q is how far it lies off them.',
  'terms.confidence':
    'About this share of ordinary rows stays within each limit. A higher one flags fewer rows.',
  'terms.scree':
    'An eigenvalue is the variance along a component. Those above the dashed line are larger than pure noise would give, and the green band holds the k that the rules suggest.',
  'terms.outcome': 'How well k components predict the label in rows that the fit did not see.',
} as const;
