import type { CodesOf } from '#shared/messages/problem';
import type { MessageParams } from '#shared/messages/say';
import { sumOf, type Matrix } from '#shared/numeric/matrix';
import type { Preparation } from '#shared/prepare/preparation';

/** What advice rests on: the features as they were read, and what is done to them so far. */
export interface AsRead {
  preparation: Preparation;
  names: string[];
  /** Rows from even stretches of the table, in their order. A gap is NaN. */
  sample: Matrix;
  /** Each feature's least value in the whole table, since a step must take every row. */
  least: Float64Array;
  /** Whether a label gives each row a time of its own. */
  isInTime: boolean;
}

/** What one click does: a change to the preparation, and features that become labels. */
export interface Proposal {
  change: Partial<Preparation>;
  labels?: string[];
}

/** Its `code` words both its sentence and its button. */
export interface Advice extends Proposal {
  code: CodesOf<'advice.take'>;
  params: MessageParams;
}

/** It has nothing to say once its advice is taken. */
export type Adviser = (evidence: AsRead) => Advice | null;

/** A feature's values in the sample, without its gaps. */
export function valuesOfFeature({ rows, columns, values }: Matrix, feature: number): Float64Array {
  const all = new Float64Array(rows);
  for (let row = 0; row < rows; row++) all[row] = values[row * columns + feature];
  return all.filter((value) => !Number.isNaN(value));
}

export function deviationsOf(values: Float64Array): Float64Array {
  const mean = sumOf(values) / values.length;
  return values.map((value) => value - mean);
}

/** What keeps zeros within a logarithm's reach: half the least value above 0, to one digit. */
export function offsetForZeros({ least, sample }: AsRead): number {
  if (least.every((value) => value > 0)) return 0;
  const smallest = sample.values.reduce(
    (found, value) => (value > 0 && value < found ? value : found),
    Infinity,
  );
  return smallest < Infinity ? Number((smallest / 2).toPrecision(1)) : 1;
}
