import { passOver, underHeaderDetector } from './under-header-detector';

const FEWEST_COLUMNS = 4;

/** Printed tables number their columns: in brackets, or the column of names too. */
export const columnNumbers = underHeaderDetector(({ row, numeric }) => {
  const from = row.cells.findIndex((cell) => /^\s*\(?1\)?\s*$/.test(cell));
  const cells = row.cells.slice(from, row.used).map((cell) => cell.trim());
  if (from < 0 || cells.length < FEWEST_COLUMNS || numeric.slice(0, from).includes(true)) return;
  const countAs = (written: (number: number) => string) =>
    cells.every((cell, at) => cell === written(at + 1));
  const areNumbers = countAs((number) => `(${number})`) || (countAs(String) && !numeric[from]);
  return areNumbers && passOver(row);
});
