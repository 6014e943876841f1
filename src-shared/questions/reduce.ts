import * as v from 'valibot';
import type { ReducedPage, ScorePoints } from '../replies';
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

export interface ReduceAnswers {
  scorePoints: ScorePoints;
  reducedPage: ReducedPage;
  labelValues: { value: string; rows: number }[];
}
