import type { rulesQuestions } from '#shared/protocol/questions/rules';
import type { Answerers } from '#engine/queries/gather/answerer';
import { scoreOutcome } from '#engine/queries/outcome/score-outcome';
import { suggestK } from './suggest-k';

export const rulesAnswers: Answerers<keyof typeof rulesQuestions> = {
  suggestK: (analysis, { rule }, work) => suggestK(analysis, rule, work),
  scoreOutcome,
};
