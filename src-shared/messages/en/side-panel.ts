export const sidePanel = {
  'side.name': 'Settings',
  'side.skip': 'Skip to the view',
  'side.unfold': '{name}{warnings, plural, =0 {} other { (#)}}',

  'side.howMany': 'How many components',
  'side.k': 'Components (k)',
  'side.kSlider': 'Number of components',
  'side.kOutOfRange':
    '{maxK, plural, one {This table has only one component.} other {k must be a whole number from 1 to #.}}',
  'side.variance': 'Variance to keep',
  'side.variancePresets': 'Usual shares of variance',
  'side.varianceOutOfRange': 'The variance to keep must be above 0% and at most 100%.',
  'side.percent': '{share, number, ::percent .##########}',

  'side.preparation': 'Preparation',
  'side.scores': 'Scores',
  'side.scores.centred': 'Centred',
  'side.scores.centred.hint': 'The usual scores, whose mean is zero.',
  'side.scores.whitened': 'Whitened',
  'side.scores.whitened.hint': 'Scaled so that the scores on each component have variance 1.',
  'side.scores.uncentred': 'Uncentred',
  'side.scores.uncentred.hint': 'Projected without subtracting the mean, as some textbooks do.',
  'side.notes': 'Notes ({count, number})',
  'side.warning': 'Warning',
  'side.moreNotes': 'Show {count, number} more',
  'side.fewerNotes': 'Show fewer',
} as const;
