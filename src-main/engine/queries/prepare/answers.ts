import { advise } from '#shared/diagnose/advice/advise';
import { startingPoints } from '#shared/diagnose/advice/starting-points';
import type { gridQuestions, prepareQuestions } from '#shared/protocol/questions/prepare';
import type { Projected } from '#engine/fit/analysis';
import { cellsAt } from '#engine/queries/cells/pages';
import type { Answerers } from '#engine/queries/gather/answerer';
import { checkRows } from '#engine/queries/gather/checks';
import { asRead } from './as-read';
import { gapsIn } from './gaps';
import { rowOrder } from './row-order';
import { stepEffect } from './step-effect';
import { tryPreparation } from './try-preparation';

export const prepareAnswers: Answerers<keyof typeof prepareQuestions> = {
  stepEffect,
  tryPreparation,

  gaps({ table, feed }, _question, work) {
    const features = feed.columns.filter((column) => table.columns[column].canBeFeature);
    return gapsIn(table, features, feed.uses, work);
  },

  async advice({ table, labels, sieved: [columns], fit }, _question, work) {
    const { preparation } = fit.pipeline;
    const evidence = await asRead({ table, columns, labels, preparation }, work);
    return { advice: advise(evidence), startingPoints: startingPoints(evidence) };
  },
};

export const gridAnswers: Answerers<keyof typeof gridQuestions, Projected> = {
  rowOrder,

  cellsAt(subject, { rows, columns }, work) {
    checkRows(subject, rows);
    return cellsAt(subject.table, rows, columns, work);
  },
};
