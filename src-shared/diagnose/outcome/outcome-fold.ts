import { rowsWhere } from '#shared/diagnose/rules/folds';
import type { Matrix } from '#shared/numeric/matrix';
import type { FoldLosses } from './outcome-curve';
import { discriminantLosses, regressionLosses, type Scored } from './predict';

export interface OutcomeFold {
  /** For each row, a number or its class from 0. NaN where it has no outcome. */
  outcomes: Float64Array;
  /** 0 for a number. */
  classes: number;
  folds: Uint8Array;
  fold: number;
}

/** `scores` are those of every row, on the components of the other folds. */
export function outcomeLosses(scores: Matrix, input: OutcomeFold): FoldLosses {
  const { outcomes, classes, folds, fold } = input;
  const [training, held] = [false, true].map((isHeld): Scored => {
    const isWanted = (row: number) =>
      (folds[row] === fold) === isHeld && !Number.isNaN(outcomes[row]);
    return {
      scores: rowsWhere(scores, isWanted),
      outcomes: outcomes.filter((_, row) => isWanted(row)),
    };
  });
  // A row that this fold's fit cannot project is predicted as an average one.
  held.scores.values = held.scores.values.map((score) => score || 0);
  return classes ? discriminantLosses(training, held, classes) : regressionLosses(training, held);
}
