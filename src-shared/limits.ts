const MEGABYTE = 2 ** 20;

export const LIMITS = {
  /** The smaller of rows and features: the size of the eigenproblem. */
  smallerSide: 5_000,
  columns: 200_000,
  /** A table that must be in memory at once: wide, transposed or a workbook. */
  cellsHeldWhole: 200_000_000,
  cellBytes: MEGABYTE,
  rowBytes: 64 * MEGABYTE,
  unpackedBytes: 1024 * MEGABYTE,
  /** A model or a project, which is read as one string. */
  storedBytes: 400 * MEGABYTE,
  /** A gzip file may pass `unpackedBytes` if it grows by less than this, as real tables do. */
  gzipRatio: 200,
} as const;
