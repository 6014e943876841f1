import { compositeOf } from '#shared/output/composite';
import type { publishQuestions } from '#shared/protocol/questions/publish';
import type { Answerers } from './gather/answerer';
import { sortedLoadings } from './meaning/sorted-loadings';
import { rankRows } from './rows/rank-rows';

export const publishAnswers: Answerers<keyof typeof publishQuestions> = {
  sortedLoadings,
  composite: async (analysis, { model }, work) => ({
    ...compositeOf(model),
    order: (await rankRows(analysis, model, work)).order,
  }),
};
