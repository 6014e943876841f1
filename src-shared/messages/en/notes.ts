export const notes = {
  'note.constantInRowsUsed':
    '{columns} {count, plural, one {is constant in the rows used, so it is} other {are constant in the rows used, so they are}} set aside.',
  'note.rowsLeftOut':
    '{count, plural, one {# row is} other {# rows are}} left out of the fit for gaps in {columns}. {count, plural, one {It keeps its place} other {They keep their places}} in the export, without scores.',
  'note.heldOutGaps':
    '{count, plural, one {# held-out row has a gap, so it has} other {# held-out rows have gaps, so they have}} no scores and no part in the held-out error.',
  'note.gapsFilled':
    '{count, plural, one {# gap was} other {# gaps were}} filled {how, select, impute {by PCA} other {with the mean}}, in {columns}.',
  'note.emptyRowsNotFilled':
    '{count, plural, one {# row has no value in any feature, so it is not filled. It keeps its place} other {# rows have no value in any feature, so they are not filled. They keep their places}} in the export, without scores.',
  'note.constantVaries':
    '{columns} {count, plural, one {is constant in the fitted rows, but takes} other {are constant in the fitted rows, but take}} other values elsewhere. All rows are rebuilt with the constant. {effect, select, counted {What they lose there counts in their error and their Q.} none {A step cannot take the constant, so errors, Q and outlier flags miss that change: check those rows.} other {A constant has no scale, so errors, Q and outlier flags miss that change: check those rows, or fit without scaling.}}',
  'note.nearlyDependent':
    '{columns} follow from one another almost exactly. What sets them apart is too small to become a component, so every k loses it. If it matters, replace one of them by their difference.',
  'note.nearTie': '{kept} and {dropped} are nearly tied, so chance may decide which one is kept.',
  'note.dominantFeature':
    'Without scaling, {column} alone holds {share} of the variance, so PC1 mostly repeats it.',
  'note.hiddenComponents':
    'The features’ units differ so much that {count, plural, one {# real component is} other {# real components are}} too small to resolve. Standardising brings {count, plural, one {it} other {them}} back.',

  'note.formulasGuarded':
    '{count, plural, one {# cell that a spreadsheet would run as a formula was} other {# cells that a spreadsheet would run as formulas were}} given a leading apostrophe.',
  'note.labelsRenamed': 'Labels named like columns that Scree adds were renamed: {columns}.',

  'remedy.fillWithMean': 'Fill with the mean',
  'remedy.standardise': 'Standardise',
} as const;
