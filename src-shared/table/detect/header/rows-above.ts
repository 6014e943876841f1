import type { Detector } from '#shared/table/detect/evidence/detector';
import {
  isComment,
  rowExcerpt,
  type Sample,
  type SampleRow,
} from '#shared/table/detect/evidence/sample';
import { infoNote } from '#shared/table/note';

/** Whatever stands above the header, or else above the first row of data, is passed over. */
export const rowsAbove: Detector<Sample & { header: SampleRow | null }, { count: number }> = {
  overruledBy: null,
  detect(sample) {
    const { line } = sample.header ?? firstRowOfData(sample);
    const count = sample.rows.findIndex((row) => row.line === line);
    const params = { count, text: rowExcerpt(sample.rows[0]), line };
    return count > 0 && { count, notes: [infoNote('rowsAbove', params)] };
  },
};

/** Titles and comments are passed over, but not a first row that is ragged or has only gaps. */
export function firstRowOfData({ rows, body }: Sample): SampleRow {
  const isData = (row: SampleRow) =>
    !isComment(row) &&
    (body.includes(row) ? row.used > 1 || row.kinds[0] !== 'word' : row.numbers > row.used / 2);
  return rows.find(isData) ?? rows[0];
}
