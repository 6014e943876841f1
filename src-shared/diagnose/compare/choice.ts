import { percentKept, percentLost } from '#shared/decompose/percent';
import { say } from '#shared/messages/say';

/** What one k keeps and loses. A measure that is not defined for the table is null. */
export interface Choice {
  k: number;
  variance: number;
  errorRatio: number;
  featureRmse: number[];
  neighboursKept: number | null;
  holdoutErrorRatio: number | null;
  stability: number | null;
  outcomeScore: number | null;
}

const MEASURES = [
  ['variance', percentKept],
  ['errorRatio', percentLost],
  ['holdoutErrorRatio', percentLost],
  ['neighboursKept', percentKept],
  ['stability', (cosine: number) => cosine.toFixed(2)],
  ['outcomeScore', (score: number) => score.toFixed(3)],
] as const;

/** A row for each measure that is defined: its name, then its value under each choice. */
export function choiceMeasures(choices: Choice[], threshold?: number): string[][] {
  return MEASURES.filter(([measure]) => choices.some((choice) => choice[measure] !== null)).map(
    ([measure, format]) => [
      say(`measure.${measure}`),
      ...choices.map(({ [measure]: value }) => (value === null ? '–' : format(value, threshold))),
    ],
  );
}

/** A share that is too small for the fit to resolve is still not 0, where the rows show an error. */
export const shownLoss = (share: number, rmse = 0): number =>
  rmse > 0 ? Math.max(share, Number.MIN_VALUE) : share;
