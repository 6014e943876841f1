import type { Spectrum } from '#shared/decompose/spectrum';
import type { Mark } from '#shared/diagnose/output/extra-names';
import type { CodesOf, Problem } from '#shared/messages/problem';
import type { Note } from '#shared/table/note';
import type { DecimalMark, Delimiter, Role } from '#shared/table/settings';

/** How a file was read, guesses included. What does not apply to its form is absent. */
export interface SourcePreview {
  form: 'text' | 'workbook' | 'parquet';
  /** The first lines as they stand in the file, cut short where they are long. */
  rawLines: string[];
  encoding?: string;
  delimiter?: Delimiter;
  decimal?: DecimalMark;
  /** From 1; 0 means that there is no header. */
  headerRow?: number;
  footerRows?: number;
  sheets?: string[];
  sheet?: string;
  transpose: boolean;
}

export interface ColumnSummary {
  name: string;
  /** Scree's guess. */
  role: Role;
  /** `numbers` for a column that is mostly numbers. */
  content: 'numbers' | 'text' | 'empty';
  /** Whether it holds at least two different numbers. */
  canBeFeature: boolean;
  missing: number;
  /** About how many characters wide its name and first cells are. */
  characters: number;
}

export interface TableSummary {
  id: number;
  rows: number;
  columns: ColumnSummary[];
  /** About how the file was read. */
  notes: Note[];
}

/** A file that fails part-way still has a preview, so that the user can correct a guess. */
export type TableRead = { preview: SourcePreview } & (
  { table: TableSummary } | { problem: Problem }
);

export interface HeldOutError {
  /** The held-out rows that have scores. */
  rows: number;
  /** Entry i belongs to k = i + 1. */
  errorRatios: number[];
}

export interface AnalysisSummary {
  id: number;
  rowsUsed: number;
  /** Column indexes. */
  features: number[];
  labels: number[];
  /** Constant and empty columns, which a rebuilt row has back in their places. */
  setAside: number[];
  /** How many rows the user keeps from the fit. */
  withheld: Record<Mark, number>;
  heldOut: HeldOutError | null;
  /** A label with a few groups, to colour by at first. */
  groupLabel: number | null;
  /** The label that names the rows. */
  nameLabel: number | null;
  spectrum: Spectrum;
  /** About roles and the fit. */
  notes: Note[];
}

export interface CellPage {
  /** As typed: one array for each row. */
  cells: string[][];
  /** Whether the cell gives no number in a numeric column, or is empty in any other. */
  missing: boolean[][];
}

export interface Histogram {
  min: number;
  max: number;
  counts: number[];
}

/** Rows of the reduced table. */
export interface ReducedPage {
  /** A label as it will be exported, a score, or null for a row that has no scores. */
  cells: (string | number | null)[][];
}

export interface ExportSummary {
  rows: number;
  columns: number;
  notes: Note[];
}

/** The long jobs, which report progress and can be cancelled. */
export const JOBS = ['read', 'analyse', 'apply', 'export'] as const;
export type Job = (typeof JOBS)[number];

export interface Progress {
  job: Job;
  stage: CodesOf<'stage'>;
  /** From 0 to 1, or null where it cannot be told. */
  share: number | null;
}
