import type { rowsQuestions } from '../../../src-shared/questions/rows';
import { checkColumns, checkRows } from '../rows/checks';
import { gatherCells } from '../views/gather-rows';
import type { Answerers } from './answerer';

export const rowsAnswers: Answerers<keyof typeof rowsQuestions> = {
  rowTexts(analysis, { rows, columns }, work) {
    checkRows(analysis, rows);
    checkColumns(analysis, columns);
    return gatherCells(analysis.table, rows, columns, work);
  },
};
