import type { rulesQuestions } from '#shared/protocol/questions/rules';
import type { Answerers } from './gather/answerer';
import { scoreOutcome } from './outcome/score-outcome';
import { suggestK } from './rules/suggest-k';

export const rulesAnswers: Answerers<keyof typeof rulesQuestions> = {
  suggestK: (analysis, { rule }, work) => suggestK(analysis, rule, work),
  scoreOutcome,
};
