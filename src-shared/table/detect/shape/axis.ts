import { isAxisName, isSmooth, orderOf } from '#shared/table/detect/columns/axis-signs';
import { wordsOf } from '#shared/table/detect/columns/column-detector';
import { columnOf, columnsDetector, isLike, likeness } from './shape-detector';

/** These are as often measured as they are stepped through. */
const MAYBE_AXIS_NAME =
  /^(?:freq(?:uency)?|hz|energy|k?ev|channel|band|shift|mass|angle|rt|retention time|wl|wn|x)(?: |$)/;
/** Without a header, only its size tells an axis of wavelengths from one of times. */
const LEAST_WAVELENGTH = 100;
const FEWEST_IN_CURVE = 15;

/** A time series has an axis too, so it takes the name of a spectrum's axis, or curves that are alike. */
export const spectraInColumns = columnsDetector((table) => {
  const { layout, columns, profile, values, namer, samples } = table;
  if (namer === undefined || values.rows < FEWEST_IN_CURVE || samples.length < 2) return;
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
