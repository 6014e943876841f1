import type { rulesQuestions } from '#shared/protocol/questions/rules';
import type { Answerers } from '#engine/queries/gather/answerer';
import { suggestK } from './suggest-k';

export const rulesAnswers: Answerers<keyof typeof rulesQuestions> = {
  suggestK: (analysis, { rule }, work) => suggestK(analysis, rule, work),
};
