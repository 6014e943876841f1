import { zeros } from '#shared/numeric/matrix';
import { encodeRows } from '#shared/table/write/encode-rows';
import type { CsvFormat } from '#shared/table/write/write-csv';
import { headedBy, type OutputTable } from '#engine/export/output-table';
import type { Work } from '#engine/runtime/work';

/** A column of numbers that ends early has gaps from there on. */
export interface Columns {
  labels: [name: string, texts: string[]][];
  numbers: [name: string, values: ArrayLike<number>][];
  isPrinted?: boolean;
}

/** Small enough that a Cancel is heard soon. */
const CELLS_IN_PART = 100_000;

/** A table that is held whole. Its first column says how long it is. */
export function byColumn(
  name: string,
  { labels, numbers, isPrinted }: Columns,
  csv: CsvFormat | null,
  work: Work,
): OutputTable {
  const rows = (labels.at(0) ?? numbers[0])[1].length;
  const step = Math.ceil(CELLS_IN_PART / numbers.length);
  function* parts() {
    for (let start = 0; start < rows; start += step) {
      work.report('writing', start / rows);
      const part = zeros(Math.min(step, rows - start), numbers.length);
      numbers.forEach(([, values], column) => {
        for (let row = 0; row < part.rows; row++)
          part.values[row * part.columns + column] =
            start + row < values.length ? values[start + row] : NaN;
      });
      const texts = labels.map(([, all]) => all.slice(start, start + step));
      yield encodeRows(texts, part, csv);
    }
  }
  const namesOf = (columns: [string, unknown][]) => columns.map(([heading]) => heading);
  return { name, ...headedBy(namesOf(labels), namesOf(numbers)), rows, parts: parts(), isPrinted };
}
