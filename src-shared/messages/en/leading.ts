export const leading = {
  'reduce.why.completing':
    'These are the leading components. The rest are being found, and Cancel keeps these.',
  'outliers.leadingOnly':
    'Rows are judged by T² alone, since the limit of Q needs every eigenvalue.',
  'note.leadingOnly':
    'With more than {side, number} of both rows and features, only the leading components are found, {most, number} at most. Their shares of the variance are exact, but the rules for k and the limit of Q need all of them.',
  'note.leadingFallShort':
    'Only the leading {count, number} components have been found. They keep {share} of the variance, which is less than the {threshold, number, ::percent .##########} asked for.',
  'problem.kBeyondLeading':
    'k is {k, number}, but it must be from 1 to {maxK, number}: no more components of this table can be found.',
} as const;
