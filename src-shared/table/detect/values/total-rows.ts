import { sumOf } from '#shared/numeric/matrix';
import { meansOf } from '#shared/numeric/column-stats';
import { sightingParams } from '#shared/table/columns/cell-notes';
import { warningNote, type Note } from '#shared/table/note';
import { readingsOf } from '#shared/table/parse/read-number';
import { outerSummaries } from './outer-summaries';
import { valueDetector, type TableAsRead } from './value-detector';

/** Among fewer rows, one may be the sum of the others by chance. */
const FEWEST_ROWS_WITH_TOTAL = 5;
/** The parts of a total are often rounded. */
const TOTAL_TOLERANCE = 1e-3;

/** Totals and averages that were read as data, told by their names or by their numbers. */
export const totalRows = valueDetector((table) => {
  const total = totalNote(table);
  // One total needs one note, and those of the first and last rows have a button.
  const endsTable = ({ remedy }: Note) => remedy && 'reading' in remedy && remedy.reading.lastRow;
  const ended = total?.remedy ? [total] : table.notes.filter(endsTable);
  const outer = outerSummaries(table).filter((note) => ended.length === 0 || !endsTable(note));
  const told = sumOf([...ended, ...outer].map(({ params }) => Number(params.count ?? 1)));
  const { summaries } = table.profile.oddities;
  if (summaries.count > told)
    return {
      notes: [...outer, warningNote('summaryRows', sightingParams(summaries, table.numbering))],
    };
  return { notes: total && (total.remedy || told === 0) ? [total, ...outer] : outer };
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
