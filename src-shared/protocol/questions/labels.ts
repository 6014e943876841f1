import * as v from 'valibot';
import type { Titles } from '#shared/decompose/component-name';
import type { Relation, Unfit } from '#shared/diagnose/labels/association';
import { index, question } from '#shared/protocol/parts/schemas';
import type { LabelScale } from '#shared/table/columns/label-scale';
import { scoring } from './reduce';

export const labelsQuestions = {
  /** Of the first labels and the first k components. */
  associations: question(scoring),
  /** `asClasses` has a label's numbers stand for classes. */
  scoresByLabel: question({ ...scoring, component: index, column: index, asClasses: v.boolean() }),
};

export interface Association extends Relation {
  label: string;
  column: number;
  /** Of the F test, unadjusted. */
  p: number[];
}

export interface Associations extends Titles {
  /** Of each component that was related. */
  shares: number[];
  related: Association[];
  unfit: { label: string; reason: Unfit }[];
  /** How many labels were not tried. */
  untried: number;
  /** How many rows are fitted. */
  rows: number;
}

/** Fitted rows, from 0: a sample if there are fewer than `total`. */
export interface ScoresByLabel extends Titles {
  rows: number[];
  total: number;
  component: number;
  share: number;
  scores: Float64Array;
  label: LabelScale;
}

export interface LabelsAnswers {
  associations: Associations;
  scoresByLabel: ScoresByLabel;
}
