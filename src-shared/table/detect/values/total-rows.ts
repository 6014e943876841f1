import { meansOf } from '#shared/numeric/column-stats';
import { sightingParams } from '#shared/table/columns/cell-notes';
import { warningNote, type Note } from '#shared/table/note';
import { readingsOf } from '#shared/table/parse/read-number';
import { valueDetector, type TableAsRead } from './value-detector';

/** Among fewer rows, one may be the sum of the others by chance. */
const FEWEST_ROWS_WITH_TOTAL = 5;
/** The parts of a total are often rounded. */
const TOTAL_TOLERANCE = 1e-3;

/** Totals and averages that were read as data, told by their names or by their numbers. */
export const totalRows = valueDetector((table) => {
  const total = totalNote(table);
  const { summaries } = table.profile.oddities;
  // One total needs one note, and that of a last row has a button.
  if (summaries.count <= (total?.remedy ? 1 : 0)) return total && { notes: [total] };
  const params = sightingParams(summaries, table.numbering);
  return { notes: [warningNote('summaryRows', params)] };
});

/** A total is half the sum of its column, wherever it stands and whatever it is called. */
function totalNote({ features, columns, profile, footer }: TableAsRead): Note | undefined {
  const { count, max } = profile.numbers;
  const means = meansOf(profile.numbers);
  const summed = features.filter(
    (column) =>
      count[column] >= FEWEST_ROWS_WITH_TOTAL &&
      max[column] > 1 &&
      Math.abs(means[column] * count[column] - 2 * max[column]) < TOTAL_TOLERANCE * max[column],
  );
  if (summed.length < Math.max(2, features.length / 2)) return;
  const [first] = summed;
  const lastValue = readingsOf(footer?.lastCells[first]?.trim() ?? '');
  if (footer && lastValue && Object.values(lastValue).includes(max[first])) {
    const remedy = { label: 'leaveRowOut', reading: { footerRows: footer.rows + 1 } } as const;
    return warningNote('lastRowIsTotal', {}, remedy);
  }
  const params = { column: columns[first].name, value: String(max[first]) };
  return warningNote('rowIsTotal', params);
}
