import * as v from 'valibot';
import { RANKING_NAMES } from '#shared/output/extra-names';
import type { Advice } from '#shared/diagnose/advice/adviser';
import type { StartingPoints } from '#shared/diagnose/advice/starting-points';
import type { Trial } from '#shared/diagnose/compare/trial';
import type { Outcome } from '#shared/messages/problem';
import type { Matrix } from '#shared/numeric/matrix';
import { conditionSchema } from '#shared/prepare/condition';
import type { CellPage } from '#shared/protocol/parts/replies';
import { index, MAX_PAGE_ROWS, page, question } from '#shared/protocol/parts/schemas';
import { fitRequest } from '#shared/protocol/setup';
import { colouring, scoring, type DrawnRows } from './reduce';
import { ascendingRows } from './rows';
import { outcomeChoice } from './rules';

/** `done` counts the steps that are switched on, from the first. Scaling comes after them all. */
const moment = v.strictObject({ done: index, isScaled: v.boolean() });

export type Moment = v.InferOutput<typeof moment>;

export const prepareQuestions = {
  /** A sample of the fitted rows at two moments of their preparation. */
  stepEffect: question({ from: moment, to: moment, isSeries: v.boolean(), ...colouring }),
  gaps: question({}),
  advice: question({}),
  /** Another fit of the same table, which is not kept. `isFitted` says that the analysis is that fit. */
  tryPreparation: question({
    fit: v.strictObject(fitRequest),
    isFitted: v.boolean(),
    outcome: v.nullable(v.strictObject(outcomeChoice)),
  }),
};

/** These need no fit of their own, so they serve new rows too, and take a table's id for an analysis's. */
export const gridQuestions = {
  /** The rows that meet the conditions, by a column of the table or by the scores on a component. */
  rowOrder: question({
    ...scoring,
    where: v.array(conditionSchema),
    by: v.nullable(
      v.union([
        v.strictObject({ column: index }),
        v.strictObject({ component: index }),
        v.strictObject({ ranking: v.picklist(RANKING_NAMES) }),
      ]),
    ),
    isDescending: v.boolean(),
  }),
  /** A page of the table as read, whose rows need not be neighbours. */
  cellsAt: question({ rows: ascendingRows(MAX_PAGE_ROWS), columns: page.columns }),
};

/** One curve for each row, over the axis that the features' names give. */
export interface Curves {
  axis: number[];
  /** What the names hold beside their numbers, such as "nm". */
  unit: string;
  values: Matrix;
}

export interface Spreads {
  names: string[];
  /** For each feature: its least value, its three quartiles and its greatest value. */
  quartiles: number[][];
}

/** `features` counts them all, drawn or not. */
export type Portrait = (Curves | Spreads) & { features: number };

export interface StepEffect extends DrawnRows {
  before: Portrait;
  after: Portrait;
}

export interface Gaps {
  /** Of the rows on offer to the fit, those that have a gap. */
  rows: number;
  /** The most gaps first. `alone` counts the rows that have no gap but in this column. */
  columns: { column: number; gaps: number; alone: number }[];
  /** For each of the first columns, the share that is missing in even stretches of the rows. */
  shares: Matrix;
}

export interface PrepareAnswers {
  stepEffect: StepEffect;
  gaps: Gaps;
  advice: { advice: Advice[]; startingPoints: StartingPoints };
  tryPreparation: Outcome<Trial>;
  rowOrder: Uint32Array;
  cellsAt: CellPage;
}
