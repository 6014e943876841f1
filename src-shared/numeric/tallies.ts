import type { ColumnStats } from './column-stats';
import type { Matrix } from './matrix';

/** For each column Σ(x − mean)², and how many values are not 0. A gap counts in neither. */
export function talliesOf({ columns, values }: Matrix, { origin, offset }: ColumnStats) {
  const [squares, nonZero] = [new Float64Array(columns), new Float64Array(columns)];
  for (let start = 0; start < values.length; start += columns) {
    for (let i = 0; i < columns; i++) {
      const deviation = values[start + i] - origin[i] - offset[i];
      if (Number.isNaN(deviation)) continue;
      squares[i] += deviation * deviation;
      if (values[start + i] !== 0) nonZero[i]++;
    }
  }
  return { squares, nonZero };
}
