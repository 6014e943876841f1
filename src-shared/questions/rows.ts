import * as v from 'valibot';
import { index, MAX_PAGE_COLUMNS, question } from './schemas';

/** More than any plot draws. */
const MOST_ROWS = 50_000;

const ascendingRows = (most: number) =>
  v.pipe(
    v.array(index),
    v.maxLength(most),
    v.check((rows) => rows.every((row, at) => at === 0 || row > rows[at - 1])),
  );

export const rowsQuestions = {
  /** Cells as typed, one array for each row. */
  rowTexts: question({
    rows: ascendingRows(MOST_ROWS),
    columns: v.pipe(v.array(index), v.maxLength(MAX_PAGE_COLUMNS)),
  }),
};

export interface RowsAnswers {
  rowTexts: string[][];
}
