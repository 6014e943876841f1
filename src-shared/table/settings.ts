export const ROLES = ['feature', 'label', 'ignored'] as const;
export type Role = (typeof ROLES)[number];

/** The roles that the user chose, by column index. The other columns keep Scree's guess. */
export type RoleChoices = Record<number, Role>;

/** `spaces` splits at any run of spaces and tabs; `aligned` only at a tab or two or more spaces. */
export const DELIMITERS = [',', ';', '\t', '|', 'spaces', 'aligned'] as const;
export type Delimiter = (typeof DELIMITERS)[number];

export const DECIMAL_MARKS = ['.', ','] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

export const BELOW_LIMIT = ['missing', 'half'] as const;
export type BelowLimit = (typeof BELOW_LIMIT)[number];

/** The encodings that the window offers. The command line takes others too. */
export const COMMON_ENCODINGS = [
  'UTF-8',
  'UTF-16LE',
  'UTF-16BE',
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'macintosh',
  'GB18030',
  'Big5',
  'Shift_JIS',
  'EUC-KR',
] as const;

/** How to read a file. Whatever is absent is guessed. */
export interface ReadingOptions {
  delimiter?: Delimiter;
  decimal?: DecimalMark;
  encoding?: string;
  /** From 1, as an editor or a sheet counts; 0 means that there is no header. */
  headerRow?: number;
  /** How many of the last rows are not data. Empty rows do not count. */
  footerRows?: number;
  /** The first and the last line of data, counted as the header's is. */
  firstRow?: number;
  lastRow?: number;
  /** False where quotes are ordinary characters. */
  quotes?: boolean;
  /** Whether a row that repeats the header is data. */
  keepRepeatedHeaders?: boolean;
  /** Whether a row of bare separators keeps its place, even first or last. Pasted cells have it. */
  keepEmptyRows?: boolean;
  /** Whether a header that is one cell short leaves the first column unnamed, or the last. */
  rowNames?: boolean;
  /** A workbook's sheet, or a table in an archive. */
  sheet?: string;
  skipHiddenRows?: boolean;
  /** More markers of a missing value. */
  missingMarkers?: string[];
  /** Words that stand for numbers, in any letter case. */
  readAs?: [string, number][];
  /** What `<0.5` becomes. */
  belowLimit?: BelowLimit;
  /** The column of names and the column of values of a long table, which is made wide. */
  pivot?: [string, string];
  transpose?: boolean;
  /** The columns that describe the features, and are left out in pivoting or transposing. */
  annotations?: string[];
  /** The path of a table whose columns are added as labels. The window holds `ID/NAME` instead. */
  join?: string;
  /** The key of the join: `NAME` or `OURS=THEIRS`. */
  on?: string;
}

/** `excel` has a byte-order mark; `excel-semicolon` also semicolons and decimal commas. */
export const CSV_STYLES = ['plain', 'excel', 'excel-semicolon'] as const;
export type CsvStyle = (typeof CSV_STYLES)[number];

export const EXPORT_KINDS = ['reduced', 'rebuilt'] as const;
export type ExportKind = (typeof EXPORT_KINDS)[number];
