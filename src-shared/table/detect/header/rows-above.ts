import { detectorOf } from '#shared/table/detect/evidence/detector';
import {
  isComment,
  rowExcerpt,
  type Sample,
  type SampleRow,
} from '#shared/table/detect/evidence/sample';
import { infoNote, type Remedy } from '#shared/table/note';

type Evidence = Sample & { header: SampleRow | null };

/** Whatever stands above the header is passed over. */
export const aboveHeader = detectorOf<Evidence, { count: number }>('headerRow')(
  ({ rows, header }) => !!header && passOverUpTo(header, rows),
);

/** So is, without a header, whatever stands above the first row of data. */
export const aboveData = detectorOf<Evidence, { count: number }>('firstRow')((sample) => {
  const remedy = { label: 'readAsData', reading: { firstRow: sample.rows[0].line } } as const;
  return !sample.header && passOverUpTo(firstRowOfData(sample), sample.rows, remedy);
});

function passOverUpTo({ line }: SampleRow, rows: SampleRow[], remedy?: Remedy) {
  const count = rows.findIndex((row) => row.line === line);
  const params = { count, text: rowExcerpt(rows[0]), line };
  return count > 0 && { count, notes: [infoNote('rowsAbove', params, remedy)] };
}

/** Titles and comments are passed over, but not a first row that is ragged or has only gaps. */
export function firstRowOfData({ rows, body }: Sample): SampleRow {
  const isData = (row: SampleRow) =>
    !isComment(row) &&
    (body.includes(row) ? row.used > 1 || row.kinds[0] !== 'word' : row.numbers > row.used / 2);
  return rows.find(isData) ?? rows[0];
}
