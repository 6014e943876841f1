const MOST_ROWS = 1000;
const MOST_CELLS = 500_000;
const FEWEST_ROWS = 30;
const LABELS_TRIED = 5;
/** A year, alone or at the start of a date; or a date that ends in its year. */
const TIME = /^(?:(?:1[89]|20)\d\d(?:$|[-/. QMW]|\d{4}$)|\d\d?[-/.]\d\d?[-/.]\d{4})/;

export interface Advised {
  table: Table;
  features: number[];
  labels: number[];
  preparation: Preparation;
}

/** It takes no fit, so `scree inspect` can give the window's advice. */
export async function evidenceOf(
  { table, features, labels, preparation }: Advised,
  gaps: Gaps,
  offered: number,
  work: Work,
): Promise<Evidence> {
  const size = clamp(Math.floor(MOST_CELLS / features.length), FEWEST_ROWS, MOST_ROWS);
  const rows = sampleRows(table.rows, size);
  const feed = { columns: features, stages: [], required: [], uses: null };
  const tried = labels.slice(0, LABELS_TRIED);
  const cells = await gatherCells(table, rows, tried, work);
  const isTime = (column: number, at: number) =>
    new Set(cells.map((row) => row[at])).size === rows.length &&
    (table.columns[column].reason === 'date' || cells.every((row) => TIME.test(row[at])));
  return {
    preparation,
    names: namesOf(table, features),
    sample: await gatherRows({ table, feed }, rows, work),
    least: pickValues(table.profile.numbers.min, features),
    isInTime: tried.some(isTime),
    gaps: { offered, rows: gaps.rows, cells: sumOf(gaps.columns.map((each) => each.gaps)) },
  };
}
