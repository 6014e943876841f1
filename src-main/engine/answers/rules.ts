import type { rulesQuestions } from '../../../src-shared/questions/rules';
import { suggestK } from '../rules/suggest-k';
import type { Answerers } from './answerer';

export const rulesAnswers: Answerers<keyof typeof rulesQuestions> = {
  suggestK: (analysis, { rule }, work) => suggestK(analysis, rule, work),
};
