// The part of the contract for applying a model to another table.
import * as v from 'valibot';
import type { Rotation } from '#shared/decompose/settings';
import type { Problem } from '#shared/messages/problem';
import type { StoredModel } from '#shared/stored/model';
import type { Note } from '#shared/table/note';
import { CSV_STYLES, EXPORT_KINDS } from '#shared/table/settings';
import type { ExportSummary, ReducedPage, SourcePreview, TableSummary } from './parts/replies';
import { index, page, properShare, reduction } from './parts/schemas';
import type { ScorePoints } from './questions/reduce';
import type { Outliers } from './questions/rows';
import { readingSchema } from './setup';

/** Which of the tables that a model makes of the new rows is meant. */
const output = { table: index, kind: v.picklist(EXPORT_KINDS), diagnostics: reduction.diagnostics };

export const applyRequests = {
  chooseNewRows: v.undefined(),
  /** Holds the model of the result on screen, as opening a model's file holds that one. */
  takeModel: v.strictObject({
    analysis: index,
    ...v.omit(v.object(reduction), ['diagnostics']).entries,
    missingMarkers: readingSchema.entries.missingMarkers,
  }),
  /** Reads a table beside the open one, and matches it to the model that is held. */
  applyModel: v.strictObject({ source: index, reading: readingSchema }),
  /** `x` and `y` count components from 0. */
  judgeApplied: v.strictObject({ table: index, confidence: properShare, x: index, y: index }),
  appliedPage: v.strictObject({ ...output, ...page }),
  exportApplied: v.strictObject({ ...output, style: v.picklist(CSV_STYLES) }),
  releaseModel: v.undefined(),
};

export interface ModelSummary extends Pick<
  StoredModel,
  'features' | 'preparation' | 'rows' | 'scores' | 'trainingScores'
> {
  k: number;
  rotation: Rotation;
  /** The share of the training rows' variance that it keeps. */
  kept: number;
  /** The columns of a rebuilt table: the features, with the constant ones back among them. */
  rebuiltNames: string[];
}

/** How a table's columns stand to a model. */
export interface Match {
  /** A table of scores can only be rebuilt. */
  holds: 'features' | 'scores';
  labels: number[];
  nameLabel: number | null;
  notes: Note[];
}

/** A table that cannot be read or matched still has a preview, so that a guess can be mended. */
export type NewRowsRead = { preview: SourcePreview } & (
  { table: TableSummary; match: Match } | { problem: Problem; notes: Note[] }
);

export interface Judged {
  /** The share of the new rows' variance that the model keeps. Null where none has scores. */
  kept: number | null;
  points: ScorePoints;
  /** Every row is judged by the limits for new rows, and is counted under `training`. */
  outliers: Outliers;
  /** The limit of Q that the training rows had. */
  trainingQ: number | null;
}

export interface ApplyReplies {
  takeModel: ModelSummary;
  applyModel: NewRowsRead;
  judgeApplied: Judged;
  appliedPage: ReducedPage;
  /** Null when the dialog was dismissed. */
  exportApplied: (ExportSummary & { fileName: string }) | null;
  releaseModel: undefined;
}
