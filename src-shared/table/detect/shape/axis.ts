import { sumOf } from '#shared/numeric/matrix';
import { wordsOf } from '#shared/table/detect/columns/column-detector';
import { columnOf, columnsDetector, isLike, likeness } from './shape-detector';

const AXIS_NAME =
  /^(?:wave ?(?:length|number)s?|wellen(?:länge|zahl)|lambda|λ|(?:raman|chemical) ?shift|nm|cm 1|1 cm|ppm|m z|mz|2 ?(?:theta|θ)|two ?theta|binding energy|波长|波数)(?: |$)/;
/** These are as often measured as they are stepped through. */
const MAYBE_AXIS_NAME =
  /^(?:freq(?:uency)?|hz|energy|k?ev|channel|band|shift|mass|angle|rt|retention time|wl|wn|x)(?: |$)/;
/** Spectrometers write an axis beside each sample, under the sample's name. */
const OWN_AXIS_NAME =
  /(?<!peak|max|dominant|cent(?:er|re|ral)|mean) wave ?(?:length|number)(?: nm| cm 1)?$/;
/** Without a header, only its size tells an axis of wavelengths from one of times. */
const LEAST_WAVELENGTH = 100;
const FEWEST = { evenSteps: 4, inOrder: 6, inCurve: 15 };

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
function isSmooth(numbers: Float64Array): boolean {
  const steps = stepsOf(numbers);
  return steps.slice(1).every((step, at) => Math.abs(step / steps[at] - 1) < 1 / 3);
}

/** A time series has an axis too, so it takes the name of a spectrum's axis, or curves that are alike. */
export const spectraInColumns = columnsDetector((table) => {
  const { layout, columns, profile, values, namer, samples } = table;
  if (namer === undefined || values.rows < FEWEST.inCurve || samples.length < 2) return;
  const { name } = columns[namer];
  const axis = columnOf(values, namer);
  const order = orderOf(axis);
  // Row names that R or pandas wrote count up by one.
  const isUnnamed =
    layout.headerRow === 0
      ? profile.numbers.min[namer] >= LEAST_WAVELENGTH
      : layout.hasEmptyCorner && Number.isNaN(profile.countsFrom[namer]);
  const mayBeAxis =
    isSmooth(axis) && samples.length > 2 && (isUnnamed || MAYBE_AXIS_NAME.test(wordsOf(name)));
  const areAlike = () =>
    likeness(table) > 0.9 ||
    (!isUnnamed && samples.every((at) => isLike(columns[at].name, columns[samples[0]].name)));
  const isSpectra = isAxisName(name) || (mayBeAxis && profile.numbers.min[namer] > 0 && areAlike());
  return order && isSpectra && { code: 'axisInRows', params: { column: name, order } };
});
