import type { CodesOf } from '#shared/messages/problem';
import type { MessageParams } from '#shared/messages/say';
import { sumOf } from '#shared/numeric/matrix';

export const OUTCOME_KINDS = ['classes', 'number'] as const;
export type OutcomeKind = (typeof OUTCOME_KINDS)[number];

/** The label to predict. A null kind leaves it to the guess. */
export interface OutcomeChoice {
  column: string;
  kind: OutcomeKind | null;
  /** Rows that share a value of this label stay in one fold. */
  foldBy: string | null;
}

/** How well the scores predict a label: accuracy for classes, and R² for a number. */
export interface OutcomeCurve extends OutcomeChoice {
  kind: OutcomeKind;
  /** From k = 1. They may end before the rank. */
  scores: number[];
  standardErrors: number[];
  baseline: number;
  bestK: number;
  /** The smallest k within one standard error of the best. */
  enoughK: number;
  /** How many were scored. */
  rows: number;
  /** How many rows those were drawn from, if they are a sample. */
  sampledFrom: number | null;
  folds: number;
  seed: number;
}

/** Why a label cannot serve. It is worded by the message `outcome.reason.CODE`. */
export interface OutcomeReason {
  code: CodesOf<'outcome.reason'>;
  params: MessageParams;
}

export type OutcomeAnswer = OutcomeCurve | { reason: OutcomeReason };

export const curveIn = (answer?: OutcomeAnswer | null): OutcomeCurve | null =>
  answer && 'scores' in answer ? answer : null;

/** The held-out rows of one fold, and what they lose at each k: wrong classes, or squared errors. */
export interface FoldLosses {
  rows: number;
  losses: Float64Array;
}

/** Rounding must not choose between two k that predict equally well. */
const TIE = 1e-10;

/** A score is 1 − the mean loss over `unit`. Each fold weighs as much as it has rows. */
export function scoresOver(folds: FoldLosses[], unit: number) {
  const rows = sumOf(folds.map((fold) => fold.rows));
  const length = Math.min(...folds.map(({ losses }) => losses.length));
  const means = Array.from({ length }, (_, at) => sumOf(folds.map((f) => f.losses[at])) / rows);
  const standardErrors = means.map((mean, at) => {
    const squares = folds.map((fold) => fold.rows * (fold.losses[at] / fold.rows - mean) ** 2);
    return Math.sqrt(sumOf(squares) / rows / (folds.length - 1)) / unit;
  });
  const scores = means.map((mean) => 1 - mean / unit);
  const firstToReach = (level: number) => scores.findIndex((score) => score >= level - TIE) + 1;
  const best = Math.max(...scores);
  const bestK = firstToReach(best);
  const enoughK = firstToReach(best - standardErrors[bestK - 1]);
  return { scores, standardErrors, bestK, enoughK, rows, folds: folds.length };
}

/** The best of many k is lifted by chance, so one standard error would not do. */
export const beatsBaseline = ({ scores, standardErrors, bestK, baseline }: OutcomeCurve): boolean =>
  scores[bestK - 1] - 2 * standardErrors[bestK - 1] > baseline + TIE;

/** Of all that the components add to the baseline. */
const MUCH = 0.1;

/** Whether k gives up much of the score that is to be had, and more than chance would. */
export function costsMuch({ scores, standardErrors, ...curve }: OutcomeCurve, k: number): boolean {
  const enough = scores[curve.enoughK - 1];
  const tolerated = Math.max(MUCH * (enough - curve.baseline), standardErrors[curve.bestK - 1]);
  return k <= scores.length && enough - scores[k - 1] > tolerated;
}
