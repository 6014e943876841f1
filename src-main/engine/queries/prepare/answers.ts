import { advise } from '#shared/diagnose/advice/advise';
import { startingPoints } from '#shared/diagnose/advice/starting-points';
import type { Replies } from '#shared/protocol/contract';
import type { gridQuestions, prepareQuestions } from '#shared/protocol/questions/prepare';
import type { Projected } from '#engine/fit/analysis';
import { cellsAt } from '#engine/queries/cells/pages';
import type { Answerers, Asked } from '#engine/queries/gather/answerer';
import { checkRows } from '#engine/queries/gather/checks';
import type { Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { asRead } from './as-read';
import { gapsIn } from './gaps';
import { orderAsRead, rowOrder } from './row-order';
import { stepEffect } from './step-effect';
import { tryPreparation } from './try-preparation';

export const prepareAnswers: Answerers<keyof typeof prepareQuestions> = {
  stepEffect,
  tryPreparation,

  gaps: (analysis, _question, work) => gapsIn(analysis, work),

  async advice({ table, labels, sieved: [columns], fit }, _question, work) {
    const { preparation } = fit.pipeline;
    const evidence = await asRead({ table, columns, labels, preparation }, work);
    return { advice: advise(evidence), startingPoints: startingPoints(evidence) };
  },
};

type GridQuestion = keyof typeof gridQuestions;

/** What a table can answer before it has a fit. */
export const tableAnswers: {
  [Name in GridQuestion]: (
    table: Table,
    question: Omit<Asked<Name>, 'model'>,
    work: Work,
  ) => Promise<Replies[Name]>;
} = {
  rowOrder: orderAsRead,

  cellsAt(table, { rows, columns }, work) {
    checkRows({ table }, rows);
    return cellsAt(table, rows, columns, work);
  },
};

export const gridAnswers: Answerers<GridQuestion, Projected> = {
  rowOrder,
  cellsAt: ({ table }, question, work) => tableAnswers.cellsAt(table, question, work),
};
