import type * as v from 'valibot';
import type { ColumnStats } from '#shared/numeric/column-stats';
import type { Matrix } from '#shared/numeric/matrix';
import type { Note } from '#shared/table/note';
import type { Feature } from './feature';

/** An option without a default may be absent. */
export type StepOptions = Record<string, string | number | undefined>;
/** Each list has one number for each feature that reaches the step, or several rows of such. */
export type Learned<Key extends string = string> = Record<Key, number[]>;

/** The PCA of some rows after standardising. A constant has scale 1, and no part in a component. */
export interface StandardFit {
  mean: Float64Array;
  scale: Float64Array;
  /** The whole spectrum, and the counts that it comes from. */
  eigenvalues: readonly number[];
  rows: number;
  features: number;
  components: Matrix;
}

/** What a step may ask about the fitted rows, as they reach it. Each question takes a pass. */
export interface Evidence {
  features: Feature[];
  rows(): Promise<number>;
  stats(): Promise<ColumnStats>;
  /** For each feature Σ(x − mean)², and how many values are not 0. Gaps count in neither. */
  tallies(): Promise<{ squares: Float64Array; nonZero: Float64Array }>;
  /** Of the rows as they would leave the step, had it learned this. Null where they have none. */
  fitAfter(learned: Learned, k: number): Promise<StandardFit | null>;
  /** How far a step that learns in rounds has come, from 0 to 1. */
  report(share: number): void;
  tell(note: Note): void;
}

/** One transformation of the features. Threads run it, so all that it needs is handed to it. */
export interface Step<Options = StepOptions, Key extends string = string> {
  /** In the order of the flag's arguments. They parse the flag, check a file and drive the form. */
  options: { [Name in keyof Options]-?: v.GenericSchema<unknown, Options[Name]> };
  /** Where the options depend on each other. */
  allows?(options: Options): boolean;
  /**
   * With `nothing`, each feature is left to itself and can be undone, so its moments hold whatever
   * other features there are. A step that drops features mixes `a row`. One that mixes
   * `neighbouring rows` is given every row in order, and may look at the row above.
   */
  mixes: 'nothing' | 'a row' | 'neighbouring rows';
  /** It spreads each feature's noise over its neighbours, where the noise then looks like structure. */
  smooths?: true;
  /** From the fitted rows alone. The model stores the lists, under these keys. */
  learns?: {
    keys: readonly Key[];
    from(evidence: Evidence, options: Options): Promise<Record<Key, ArrayLike<number>>>;
  };
  /** Of a step that only drops features: the positions of the others. */
  keeps?(learned: Learned<Key>): number[];
  /** At the head of the list it chooses columns, before any gap is filled or costs a row. */
  isSieve?: true;
  fewestFeatures?(options: Options): number;
  /** Of a step along rows: whether one cell can be at fault, and which. */
  refuses?(value: number, options: Options): boolean;
  /**
   * Overwrites the rows, or returns others. A gap is NaN, and stays one. Any other result that is
   * not finite is reported as a value that the step cannot take.
   */
  apply(rows: Matrix, options: Options, learned: Learned<Key>): Matrix | void;
  undo?(feature: number, options: Options, learned: Learned<Key>): (value: number) => number;
}
