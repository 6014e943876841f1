/** A line break starts a paragraph, and a line that opens with a dash is an item of a list. */
export const guide = {
  'guide.title': 'Guide',
  'guide.hint': 'A short guide to PCA and its terms (F1)',
  'guide.open': 'New to PCA? Read the guide',
  'guide.topics': 'Topics',

  'guide.idea': 'What PCA does',
  'guide.idea.text': `Many columns of a table often say much the same thing. PCA replaces them with a few new ones, the components, that keep as much as possible of what makes the rows differ.
The first component is the direction in which the rows spread most. Each later one takes most of what is left, and is uncorrelated with those before it.
- In Data, check how the file was read, and which columns are features.
- In Reduce, choose how many components to keep, and export.
- In Compare, see what each choice keeps and loses.
- In Explore, see what the components mean, and which rows do not fit.`,

  'guide.scaling': 'Choosing a scaling',
  'guide.scaling.text': `PCA follows variance, and variance depends on units. Unscaled, a mass in grams drowns a length in metres, and the first component is little more than the mass.
- Standardise when the features have different units, or when in doubt. Every feature then counts alike.
- Choose None when all share one unit and size matters, as in spectra or pixels. Standardising would blow up the noise of the faint ones.
- Pareto lies between the two, and is usual for metabolite data.
- By range suits scales with natural ends, such as ratings. One outlier can stretch a range.
Take logarithms first for counts and amounts with a few very large values. If the picture changes a lot with the scaling, say which you used, and why.`,

  'guide.k': 'Choosing k',
  'guide.k.text': `No k is right in itself. It depends on what the reduced table is for.
- To draw the rows, keep 2 or 3, and say how much of the variance that is.
- To compress, set the variance to keep. Then check in Compare that no feature that you care about is lost: 95% of the total can hide most of one.
- To tell signal from noise, ask the rules in the side panel. Parallel analysis and cross-validation are the most dependable.
Where the rules disagree, pin their answers in Compare and look. Do not cut between two nearly equal eigenvalues: another sample could swap those components.`,

  'guide.training': 'Fit on training rows only',
  'guide.training.text': `Means, scales and components are all learned from the rows. If the rows that will test a later model take part, they have shaped its input, and the test flatters it.
So split the rows first. Fit on the training rows, save the model, and apply it to the others. Within one file, Hold out does the same.
Never fit a second PCA to new rows and set its scores beside the first: its PC1 is another direction, and may even point the other way.
Held-out rows that lose much more than the training rows mean that the fit follows noise, or that those rows are of another kind.`,

  'guide.limits': 'When not to use PCA',
  'guide.limits.text': `PCA is not a regression. It treats all features alike and knows nothing of an outcome, so the components that it drops may be the very ones that predict it. Keep the outcome as a label, never as a feature.
It is no cure for overfitting. Fewer columns discard information without regard to what is useful. Try regularisation or more rows first, and use PCA where size or speed is the trouble.
It also does not suit:
- Codes that stand for categories, whose sizes mean nothing.
- Features that hardly correlate. There is then nothing to merge, and KMO in Explore is low.
- Curved patterns, which straight directions cannot follow.
- Tables with wild outliers, each of which can take a component for itself. Find them in Explore first.`,

  'guide.terms': 'Terms',
  'guide.terms.text': `- Feature: a numeric column that enters the PCA.
- Label: a column that is carried to the export as typed, such as a name or a group.
- Component: a direction through the features, of length 1. PC1 is the first.
- k: the count of components that are kept.
- Eigenvalue: the variance along a component.
- Loading: a component times the root of its eigenvalue. With standardised features, it is a feature’s correlation with the scores.
- Score: where a row lies along a component.
- Rebuilt: a row mapped back from its k scores to the features.
- Error ratio: the share of the variance that rebuilding loses.
- RMSE: a feature’s typical error after rebuilding, in its own units.
- T²: how far a row lies from the centre, within the kept components.
- Q: how far a row lies off the kept components.
- Rotation: a turn of the kept components that ties each to fewer features. Varimax keeps them uncorrelated; promax and oblimin do not.
- Model: all that is needed to project new rows.
- Project: a table’s place and your settings, to go on later.`,
} as const;
