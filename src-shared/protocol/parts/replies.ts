import type { Spectrum } from '#shared/decompose/spectrum';
import type { HeldOutError } from '#shared/diagnose/outliers/held-out-error';
import type { CodesOf, Problem } from '#shared/messages/problem';
import type { Mark } from '#shared/output/extra-names';
import type { Category } from '#shared/prepare/categories';
import type { Constant } from '#shared/prepare/constants';
import type { ColumnSummary } from '#shared/table/column';
import type { Note } from '#shared/table/note';
import type { SourcePreview } from '#shared/table/preview';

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

export interface AnalysisSummary {
  id: number;
  rowsUsed: number;
  features: string[];
  /** Their levels are the last features. */
  categories: Category[];
  /** Constant and empty columns, which a rebuilt row has back in their places. */
  constants: Constant[];
  /** Column indexes: those that the pipeline reads, and the labels. */
  inputs: number[];
  labels: number[];
  /** As the model has them. A table of new rows may lack a constant one. */
  inputNames: string[];
  /** How many rows the user keeps from the fit. */
  withheld: Record<Mark, number>;
  heldOut: HeldOutError | null;
  /** A label with a few groups, to colour by at first. */
  groupLabel: number | null;
  /** The labels of dates that are too many to be groups. */
  timeLabels: number[];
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
