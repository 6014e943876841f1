const MANY_ROWS = 0.1;
const FEW_CELLS = 0.05;

/** Many rows that a few gaps keep from the fit. */
export const lostRows: Adviser = ({ preparation, names, gaps }) => {
  const [rows, cells] = [gaps.rows / gaps.offered, gaps.cells / gaps.offered / names.length];
  if (preparation.missing !== 'drop' || rows <= MANY_ROWS || cells > FEW_CELLS) return null;
  return { code: 'lostRows', params: { rows, cells }, change: { missing: 'pca' } };
};
