export const leading = {
  'reduce.why.completing': '这是前几个主成分，其余的正在计算；点“取消”可保留这些。',
  'outliers.leadingOnly': 'Q 的控制限需要全部特征值，因此只按 T² 判断各行。',
  'note.leadingOnly':
    '行数和变量数都超过 {side, number} 时，只计算前面的主成分，最多 {most, number} 个。它们的方差贡献率是精确的，但选择 k 的规则和 Q 的控制限需要全部主成分。',
  'note.leadingFallShort':
    '只算出了前 {count, number} 个主成分。它们保留 {share} 的方差，低于所要求的 {threshold, number, ::percent .##########}。',
  'problem.kBeyondLeading':
    'k 为 {k, number}，但必须在 1 到 {maxK, number} 之间：无法算出此表格的更多主成分。',
} as const;
