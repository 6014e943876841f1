import * as v from 'valibot';
import type { ReducedPage } from '../replies';
import { index, k, page, question, reduction, rotation, scores } from './schemas';

export const reduceQuestions = {
  /** `x` and `y` count components from 0. `colourBy` is a column index. A rotation needs `k`. */
  scorePoints: question({
    x: index,
    y: index,
    scores,
    k: v.optional(k),
    rotation,
    colourBy: v.nullable(index),
  }),
  /** Its columns are the labels, then PC1..PCk, then any marks and diagnostics. */
  reducedPage: question({ ...reduction, ...page }),
  /** The values of a label, commonest first. */
  labelValues: question({ column: index }),
};

export interface ScorePoints {
  /** Row positions, from 0. */
  rows: Float64Array;
  x: Float64Array;
  y: Float64Array;
  /** The share of the variance on each axis. */
  shares: [number, number];
  /** Each point's row use; null where every row is fitted. */
  uses: Uint8Array | null;
  /** How many rows have scores. If more than are here, these are a sample and the extremes. */
  total: number;
  /** The commonest values of the label, by name. A code of -1 stands for any other value. */
  groups: { names: string[]; codes: Int32Array } | null;
}

export interface ReduceAnswers {
  scorePoints: ScorePoints;
  reducedPage: ReducedPage;
  labelValues: { value: string; rows: number }[];
}
