// Rows among the data that are no data: totals, and the headers of files that were joined.
// A word raises the suspicion, and the row's numbers decide.
import { grouped } from '#shared/numeric/grouped';
import type { Matrix } from '#shared/numeric/matrix';
import { addSighting, noSightings, type Sightings } from './sightings';
import { WHOLE } from './summary-names';

export interface Suspect {
  row: number;
  line: number;
  text: string;
}

const SURE_LABEL =
  /^(?:sub[- ]?totals?|grand total|zwischensumme|sous-total|итого)(?:$|[ :])|^(?:sum|summe|gesamt):?$|[合总小][计計]$/i;
/** Total is also a company, and Average a rating. */
const LABEL =
  /^(?:(?:sub[- ]?)?total[se]?|totaal|summ?e?|somme|(?:ins)?gesamt|zwischensumme|mean|average|avg|mittelwert|moyenne|promedio|итого|平均值?)(?:$|[ :])|(?:total|average|[合总小][计計]):?$/i;

const MEAN_LABEL = /mean|average|avg|mittelwert|moyenne|promedio|平均/i;

/** In a short table the European Union may stand beside China, and not beside its members. */
const FEWEST_ROWS_WITH_WHOLE = 12;

const MOST_TESTED = { rows: 20, columns: 8, neighbours: 40_000 };
/** Totals and their parts are often rounded. These are shares of the sum and of the parts' range. */
const TOLERANCE = { sum: 0.005, mean: 0.01 };

export const isSummaryLabel = (text: string): boolean => LABEL.test(text) || WHOLE.test(text);

export function headerRows(matrix: Matrix, suspects: Suspect[], numbers?: number): Sightings {
  return sightingsOf(suspects.filter(({ row }) => filledColumns(matrix, row).length === numbers));
}

/** A doubtful label counts if most such rows are the sum or mean of the rows next to them. */
export function summaryRows(matrix: Matrix, suspects: Suspect[]): Sightings {
  const rows = new Set(suspects.map(({ row }) => row));
  const tested = suspects.filter(({ text }) => !WHOLE.test(text)).slice(0, MOST_TESTED.rows);
  const reach = MOST_TESTED.neighbours / tested.length;
  /** A grand total reaches past the subtotals, but a mean only to the next such row. */
  function* neighbours(row: number, step: number, isMean: boolean) {
    let hasBegun = false;
    for (let other = row + step; Math.abs(other - row) <= reach; other += step) {
      if (other < 0 || other === matrix.rows) return;
      if (!rows.has(other)) {
        hasBegun = true;
        yield other;
      } else if (isMean && hasBegun) return;
    }
  }
  const borneOut = tested.filter(({ row, text }) => {
    const isMean = MEAN_LABEL.test(text);
    return [-1, 1].some((step) => summarises(matrix, row, neighbours(row, step, isMean), isMean));
  });
  const areSummaries = borneOut.length >= tested.length / 2;
  const alike = grouped(suspects, ({ text }) => text);
  // A whole that comes again and again is a category, as World is of news.
  const counts = ({ text }: Suspect) =>
    WHOLE.test(text)
      ? alike.get(text)?.length === 1 && matrix.rows >= FEWEST_ROWS_WITH_WHOLE
      : areSummaries || SURE_LABEL.test(text);
  return sightingsOf(suspects.filter(counts));
}

function sightingsOf(suspects: Suspect[]): Sightings {
  const sightings = noSightings();
  suspects.forEach(({ row, line, text }, index) => {
    if (row !== suspects[index - 1]?.row) addSighting(sightings, line, text);
  });
  return sightings;
}

function filledColumns({ columns, values }: Matrix, row: number): number[] {
  const cells = values.subarray(row * columns, (row + 1) * columns);
  return [...cells.keys()].filter((column) => !Number.isNaN(cells[column]));
}

/**
 * Whether half of a row's numbers sum up the first so many of its neighbours, or average them all.
 * A running mean would pass through any middling value by chance.
 */
function summarises(
  matrix: Matrix,
  row: number,
  neighbours: Iterable<number>,
  isMean: boolean,
): boolean {
  const { columns, values } = matrix;
  const runs = filledColumns(matrix, row)
    .map((column) => ({ column, whole: values[row * columns + column] }))
    .filter(({ whole }) => whole !== 0)
    .slice(-MOST_TESTED.columns)
    .map((cell) => ({ ...cell, count: 0, sum: 0, min: Infinity, max: -Infinity }));
  const needed = runs.length < 2 ? 1 : Math.max(2, runs.length / 2);
  let matches = 0;
  for (const other of neighbours) {
    matches = 0;
    for (const run of runs) {
      const part = values[other * columns + run.column];
      if (!Number.isNaN(part)) {
        run.count++;
        run.sum += part;
        run.min = Math.min(run.min, part);
        run.max = Math.max(run.max, part);
      }
      const { whole, count, sum, min, max } = run;
      const fits = isMean
        ? Math.abs(sum / count - whole) < TOLERANCE.mean * (max - min)
        : Math.abs(sum - whole) < TOLERANCE.sum * Math.abs(whole);
      if (count > 1 && fits) matches++;
    }
    if (!isMean && matches >= needed) return true;
  }
  return matches >= needed;
}
