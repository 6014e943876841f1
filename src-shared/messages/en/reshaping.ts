export const reshaping = {
  'problem.tooManyRowsToTranspose':
    'Transposed, the table would have more than the limit of {limit, number} columns.',
  'data.transpose': 'Swap rows and columns',
} as const;
