export const reshaping = {
  'problem.tooManyRowsToTranspose': '转置后，表格将超过 {limit, number} 列的上限。',
  'data.transpose': '行列转置',
} as const;
