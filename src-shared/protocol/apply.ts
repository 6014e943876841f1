// The part of the contract for applying a model to another table.
import * as v from 'valibot';
import type { Settled } from '#shared/decompose/settings';
import type { Problem } from '#shared/messages/problem';
import type { Preparation } from '#shared/prepare/preparation';
import type { Note } from '#shared/table/note';
import type { SourcePreview } from '#shared/table/preview';
import type { AnalysisSummary, TableSummary } from './parts/replies';
import { index, properShare, reduction } from './parts/schemas';
import type { ScorePoints } from './questions/reduce';
import type { Outliers } from './questions/rows';
import { readingSchema } from './reading';

export const applyRequests = {
  chooseNewRows: v.undefined(),
  /** Holds the model of the result on screen, as opening a model's file holds that one. */
  takeModel: v.strictObject({
    analysis: index,
    ...v.omit(v.object(reduction), ['diagnostics', 'composite', 'keepFeatures']).entries,
    missingMarkers: readingSchema.entries.missingMarkers,
  }),
  /** Reads a table beside the open one, and matches it to the model that is held. */
  applyModel: v.strictObject({ source: index, reading: readingSchema }),
  /** `x` and `y` count components from 0. */
  judgeApplied: v.strictObject({ table: index, confidence: properShare, x: index, y: index }),
  releaseModel: v.undefined(),
};

export interface ModelSummary extends Settled {
  /** The columns that new rows must have. */
  features: string[];
  preparation: Preparation;
  rows: number;
  trainingScores: number[][];
  /** The share of the training rows' variance that it keeps. */
  kept: number;
  /** The columns of a rebuilt table: the features, with the constant ones back among them. */
  rebuiltNames: string[];
}

/** A table of scores can only be rebuilt. */
export type Holds = 'features' | 'scores';

/**
 * The analysis answers the questions about rows and is exported as a fit's is, always with the
 * model's own scoring. A table that cannot be read or matched still has a preview, so that a guess
 * can be mended.
 */
export type NewRowsRead = { preview: SourcePreview } & (
  | { table: TableSummary; analysis: AnalysisSummary; holds: Holds }
  | { problem: Problem; notes: Note[] }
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
  releaseModel: undefined;
}
