import * as v from 'valibot';
import type { Basis } from '#shared/decompose/basis';
import type { Titles } from '#shared/decompose/component-name';
import type { Likeness } from '#shared/decompose/naming';
import type { ReducedPage } from '#shared/protocol/parts/replies';
import {
  index,
  k,
  page,
  question,
  reduction,
  scores,
  turning,
} from '#shared/protocol/parts/schemas';
import type { LabelScale } from '#shared/table/columns/label-scale';
import { EXPORT_KINDS } from '#shared/table/settings';

/** Which scores are meant. A rotation needs `k`. */
export const scoring = { scores, k: v.optional(k), ...turning };
/** Column indexes: `colourBy` parts the rows into groups, and `shadeBy` gives each a number. */
export const colouring = { colourBy: v.nullable(index), shadeBy: v.optional(v.nullable(index)) };

export const reduceQuestions = {
  /** `x` and `y` count components from 0. */
  scorePoints: question({ x: index, y: index, ...scoring, ...colouring }),
  /** Its columns are the labels, then PC1..PCk or the rebuilt features, then any marks and diagnostics. */
  reducedPage: question({ ...reduction, ...page, kind: v.optional(v.picklist(EXPORT_KINDS)) }),
  /** Where the namings stand in this fit. */
  placement: question({ ...scoring, described: v.optional(v.array(index)) }),
  /** The values of a label, commonest first. */
  labelValues: question({ column: index }),
};

/** The rows of a plot, wherever it puts them. */
export interface DrawnRows {
  /** Row positions, from 0. */
  rows: Float64Array;
  /** Each point's row use; null where every row is fitted. */
  uses: Uint8Array | null;
  /** How many rows have scores. If more than are here, these are a sample and the extremes. */
  total: number;
  /** The commonest values of the label, by name. A code of -1 stands for any other value. */
  groups: { label?: string; names: string[]; codes: Int32Array } | null;
  /** A column of numbers or dates. */
  shades?: LabelScale;
}

export interface ScorePoints extends DrawnRows, Titles {
  x: Float64Array;
  y: Float64Array;
  /** The share of the variance on each axis. */
  shares: [number, number];
}

export interface Placement extends Pick<Basis, 'flips' | 'componentNames' | 'places'> {
  /** Of the components that were to be described. */
  likenesses: Likeness[];
}

export interface ReduceAnswers {
  placement: Placement;
  scorePoints: ScorePoints;
  reducedPage: ReducedPage;
  labelValues: { value: string; rows: number }[];
}
