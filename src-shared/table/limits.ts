const MEGABYTE = 2 ** 20;

export const LIMITS = {
  /** The smaller of rows and features: the size of the eigenproblem. */
  smallerSide: 5_000,
  /** How many components a larger table gets. */
  leadingComponents: 500,
  columns: 200_000,
  /** A table that must be in memory at once: wide, transposed or a workbook. */
  cellsHeldWhole: 200_000_000,
  cellBytes: MEGABYTE,
  rowBytes: 64 * MEGABYTE,
  unpackedBytes: 1024 * MEGABYTE,
  /** A model or a project, which is read as one string. */
  storedBytes: 400 * MEGABYTE,
  /** A compressed file may pass `unpackedBytes` if it grows by less than this, as real tables do. */
  gzipRatio: 200,
  /** Excel's own. */
  sheetRows: 1_048_576,
  sheetColumns: 16_384,
  sheetCellCharacters: 32_767,
  /** A plain zip file holds 4 GB, and a number takes up to 50 bytes of it. */
  workbookBytes: 4090 * MEGABYTE,
  workbookCells: 80_000_000,
  /** Each row group of a Parquet file that is written describes every column anew. */
  parquetColumns: 20_000,
} as const;
