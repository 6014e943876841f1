import { sumOf } from '#shared/numeric/matrix';
import { wordsOf } from './column-detector';

const AXIS_NAME =
  /^(?:wave ?(?:length|number)s?|wellen(?:länge|zahl)|lambda|λ|(?:raman|chemical) ?shift|nm|cm 1|1 cm|ppm|m z|mz|2 ?(?:theta|θ)|two ?theta|binding energy|波长|波数)(?: |$)/;
/** Spectrometers write an axis beside each sample, under the sample's name. */
const OWN_AXIS_NAME =
  /(?<!peak|max|dominant|cent(?:er|re|ral)|mean) wave ?(?:length|number)(?: nm| cm 1)?$/;
const FEWEST = { evenSteps: 4, inOrder: 6 };

export const isAxisName = (name: string): boolean =>
  [AXIS_NAME, OWN_AXIS_NAME].some((pattern) => pattern.test(wordsOf(name)));

const stepsOf = (numbers: Float64Array) => numbers.slice(1).map((value, at) => value - numbers[at]);

/** Whether the numbers only rise or only fall, and whether they do so by one step, rounding apart. */
export function orderOf(numbers: Float64Array): 'even' | 'monotone' | undefined {
  const steps = stepsOf(numbers);
  const step = sumOf(steps) / steps.length;
  if (numbers.length < FEWEST.evenSteps || !steps.every((each) => each * step > 0)) return;
  if (steps.every((each) => Math.abs(each / step - 1) < 0.02)) return 'even';
  return numbers.length >= FEWEST.inOrder ? 'monotone' : undefined;
}

/** Steps that grow or shrink gently, as on a logarithmic axis. Those of a sorted column jump about. */
export function isSmooth(numbers: Float64Array): boolean {
  const steps = stepsOf(numbers);
  return steps.slice(1).every((step, at) => Math.abs(step / steps[at] - 1) < 1 / 3);
}
