import { meansOf } from '#shared/numeric/column-stats';
import type { SampleRow } from '#shared/table/detect/evidence/sample';
import { warningNote } from '#shared/table/note';
import { readingsOf } from '#shared/table/parse/read-number';
import { isRagged } from '#shared/table/parse/records';
import type { DecimalMark } from '#shared/table/settings';
import { endAt, endDetector, lastRowsOf, lineAbove } from './end-detector';

/** Among fewer rows, one may be the sum or the mean of the others by chance. */
const FEWEST_ROWS = 5;
const MOST_COLUMNS = 200;
/** Aggregates are often rounded. These are shares of the sum and of the column's range. */
const TOLERANCE = { sum: 0.001, mean: 0.005 };

/** One of the last rows is the sum or the mean of all the rows above it, whatever it is called. */
export const unnamedAggregate = endDetector((read) => {
  const { layout, profile, unit } = read;
  const rows = lastRowsOf(read);
  const columns = [...layout.numeric.keys()]
    .filter((column) => layout.numeric[column])
    .slice(-MOST_COLUMNS);
  const { count, min, max } = profile.numbers;
  const means = meansOf(profile.numbers);
  const above = columns.map((at) => ({ at, count: count[at], sum: means[at] * count[at] }));
  let found: { row: SampleRow; kind: string } | undefined;

  for (const [index, row] of [...rows.entries()].reverse()) {
    if (isRagged(row.cells, layout.format.columns)) continue;
    const fits = { sum: 0, mean: 0, all: 0 };
    for (const column of above) {
      const { at } = column;
      const mark = layout.format.decimalMarks[at] as DecimalMark;
      const value = readingsOf(row.cells[at].trim())?.[mark] ?? NaN;
      if (Number.isNaN(value)) continue;
      const [parts, sum] = [--column.count, (column.sum -= value)];
      if (parts < FEWEST_ROWS || min[at] === max[at]) continue;
      fits.all++;
      if (Math.abs(sum - value) < TOLERANCE.sum * Math.abs(value)) fits.sum++;
      if (Math.abs(sum / parts - value) < TOLERANCE.mean * (max[at] - min[at])) fits.mean++;
    }
    // A sample may lie at the centre, so a mean needs one more sign.
    const isApart = rows[index - 1]?.used === 0 || row.kinds[layout.margin] === 'empty';
    const isLast = index === rows.length - 1;
    // A last row that is the sum has a note of its own.
    if (fits.sum >= Math.max(2, fits.all / 2) && (!isLast || read.options.transpose))
      found = { row, kind: 'sum' };
    else if (fits.mean >= Math.max(2, fits.all * 0.75) && isApart) found = { row, kind: 'mean' };
  }
  if (!found) return;
  const params = { unit, line: found.row.line, kind: found.kind };
  return { notes: [warningNote('aggregateRow', params, endAt(lineAbove(found.row, rows)))] };
});
