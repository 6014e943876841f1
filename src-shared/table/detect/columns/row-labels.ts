import { eachColumn } from './column-detector';
import { spansYears } from './year';

export const rowName = eachColumn(
  'rowName',
  ({ index }, layout) => layout.hasRowNames && index === 0,
);

/** A short run may be chance, unless it stands first and starts at 0 or 1. */
export const rowNumber = eachColumn('rowNumber', (column) => {
  const { countsFrom, rows, index, isWhole } = column;
  const fewestRows = countsFrom === 0 || countsFrom === 1 ? (index === 0 ? 3 : 5) : 20;
  return isWhole && !Number.isNaN(countsFrom) && rows >= fewestRows && !spansYears(column);
});

/** R and pandas leave the row names unnamed, and after a filter or a sort they count nothing. */
export const unnamedFirst = eachColumn(
  'unnamed',
  ({ index }, { hasEmptyCorner, margin }) => hasEmptyCorner && index === margin,
);
