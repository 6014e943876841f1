import { passOver, underHeaderDetector } from './under-header-detector';

/** pandas names an index of several columns on a row of its own, under the header's empty corner. */
export const indexNames = underHeaderDetector(({ row, header, between }) => {
  const { cells, kinds, used } = row;
  const fillsCorner = kinds
    .slice(0, used)
    .every((kind, at) => kind === 'word' && !header.cells[at]);
  const isFound = between.length > 0 && used > 1 && fillsCorner && header.kinds[used] === 'word';
  return (
    isFound && { names: [...cells.slice(0, used), ...header.cells.slice(used)], ...passOver(row) }
  );
});
