export const notes = {
  'note.constantInRowsUsed': '{columns} 在所用的行中取值恒定，因此不参与分析。',
  'note.rowsLeftOut':
    '有 {count, number} 行因 {columns} 缺失而未参与拟合。导出时行的位置保持不变，但没有得分。',
  'note.heldOutGaps': '有 {count, number} 个留出行含缺失值，因此没有得分，也不计入留出误差。',
  'note.gapsFilled':
    '{columns} 中的 {count, number} 个缺失值已用{how, select, impute { PCA } other {均值}}填补。',
  'note.emptyRowsNotFilled':
    '有 {count, number} 行的所有变量都没有数值，因此不予填补。它们在导出时保留原位，但没有得分。',
  'note.constantVaries':
    '{columns} 在拟合所用的行中是常数，但在其他行中取了别的值。所有行都按该常数重构。{effect, select, counted {由此产生的损失计入这些行的误差和 Q。} none {某个步骤无法处理该常数，因此误差、Q 和离群标记都反映不出这一变化：请检查这些行。} other {常数没有尺度，因此误差、Q 和离群标记都反映不出这一变化：请检查这些行，或不做缩放再拟合。}}',
  'note.nearlyDependent':
    '{columns} 几乎可以由彼此精确推出。它们之间的差别太小，无法成为主成分，因此任何 k 都会丢失它。如果这一差别重要，请把其中一列换成它们的差。',
  'note.nearTie': '{kept} 与 {dropped} 的特征值几乎相等，保留哪一个可能取决于偶然。',
  'note.dominantFeature':
    '未做缩放时，仅 {column} 就占总方差的 {share}，因此 PC1 基本上就是该变量。',
  'note.hiddenComponents':
    '各变量的量级相差悬殊，有 {count, number} 个真实存在的主成分小到无法分辨。标准化后即可恢复。',

  'note.formulasGuarded':
    '有 {count, number} 个单元格会被电子表格当作公式执行，已在其开头加上单引号。',
  'note.labelsRenamed': '与 Scree 新增列同名的标签已重命名：{columns}。',

  'remedy.fillWithMean': '用均值填补',
  'remedy.standardise': '标准化',
} as const;
