import * as v from 'valibot';
import type { ColumnStats } from '#shared/numeric/column-stats';
import type { Matrix } from '#shared/numeric/matrix';
import type { Feature } from './feature';

export type StepOptions = Record<string, string | number>;
/** Each list has one number for each feature that reaches the step. */
export type Learned<Key extends string = string> = Record<Key, number[]>;

/** One transformation of the features. Threads run it, so all that it needs is handed to it. */
export interface Step<Options = StepOptions, Key extends string = string> {
  /** In the order of the flag's arguments. They parse the flag, check a file and drive the form. */
  options: { [Name in keyof Options]: v.GenericSchema<unknown, Options[Name]> };
  /**
   * With `nothing`, each feature is left to itself and can be undone, so its moments hold whatever
   * other features there are. A step that drops or adds features mixes `a row`.
   */
  mixes: 'nothing' | 'a row';
  /** From the fitted rows alone, as they reach the step. The model stores the results. */
  learn?: Record<Key, (stats: ColumnStats, options: Options) => ArrayLike<number>>;
  features?(before: Feature[], learned: Learned<Key>): Feature[];
  /**
   * Overwrites the rows, or returns others. A gap is NaN, and stays one. Any other result that is
   * not finite is reported as a value that the step cannot take.
   */
  apply(rows: Matrix, options: Options, learned: Learned<Key>): Matrix | void;
  undo?(feature: number, options: Options, learned: Learned<Key>): (value: number) => number;
}
