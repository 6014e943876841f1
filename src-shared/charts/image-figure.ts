import type { Axis, Figure, Ramp } from './figure';
import { unitCells } from './heat-map';

/** Pixels run row by row from the top left. A NaN, and the end of a short last row, are faint. */
export function imageFigure(
  values: ArrayLike<number>,
  width: number,
  ramp: Ramp,
  words: Pick<Figure, 'id' | 'title' | 'description' | 'legend'>,
): Figure {
  const height = Math.ceil(values.length / width);
  const x: Axis = { title: '', unit: 'number', min: 0, max: width, hidden: true };
  const y = { ...x, max: height, reversed: true };
  const pixels = Array.from({ length: width * height }, (_, at) => values[at] ?? NaN);
  const series = [unitCells(x, y, pixels)];
  return { ...words, x, y, equalScales: true, series, markers: [], ramp };
}
