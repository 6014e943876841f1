import type { Fit } from '#shared/decompose/fit';
import type { Model } from '#shared/decompose/model';
import type { KChoice } from '#shared/decompose/settings';
import type { Spread } from '#shared/diagnose/outliers/distances';
import type { HeldOutError } from '#shared/diagnose/outliers/held-out-error';
import { ProblemError } from '#shared/messages/problem';
import type { Mark } from '#shared/output/extra-names';
import type { Feed } from '#shared/prepare/feed';
import type { Preparation } from '#shared/prepare/preparation';
import { namesOfFeatures } from '#shared/prepare/steps/feature';
import type { Holds } from '#shared/protocol/apply';
import type { Note } from '#shared/table/note';
import type { RoleChoices } from '#shared/table/settings';
import type { Table } from '#engine/runtime/table';
import type { Measures } from './measures';
import type { Withholding } from './row-uses';

export interface AnalysisRequest extends Withholding {
  roles: RoleChoices;
  preparation: Preparation;
  /** How many components to find. */
  wanted: KChoice;
  /** False where the eigenvalues beyond those are of no use, so that a faster solver may serve. */
  needsSpectrum?: boolean;
}

/** A table seen through a fit. All that is about its rows needs no more than this. */
interface Seen {
  table: Table;
  /** Its kept outputs are the pipeline's features. */
  feed: Feed;
  fit: Fit;
  labels: number[];
  withheld: Record<Mark, number>;
  notes: Note[];
}

/** The table that the fit was learned from. */
export interface Analysis extends Seen {
  request: AnalysisRequest;
  /** For everything that is drawn at random. */
  seed: number;
  heldOut: HeldOutError | null;
  measures: Measures;
  /** The columns before and after each step that chooses among them. */
  sieved: number[][];
}

/** Another table, seen through a saved model. Nothing is learned from its rows. */
export interface Applied extends Seen {
  fit: Model;
  holds: Holds;
  /** The Q to expect of new rows. */
  newRowQ: Spread | null;
  /** The labels that only one of the two tables has. */
  unsharedLabels: string[];
}

export type Projected = Analysis | Applied;

export const isApplied = (subject: Projected): subject is Applied => 'holds' in subject;

export const featureNames = (
  { fit: { pipeline } }: Projected,
  features?: readonly number[],
): string[] =>
  features?.map((feature) => pipeline.features[feature].name) ?? namesOfFeatures(pipeline.features);

/** For what needs the rows that a fit was learned from. */
export function ownFit(subject: Projected): Analysis {
  if (isApplied(subject)) throw new ProblemError('badRequest');
  return subject;
}
