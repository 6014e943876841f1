import type { rulesQuestions } from '../../../src-shared/questions/rules';
import type { Answerers } from './answerer';

export const rulesAnswers: Answerers<keyof typeof rulesQuestions> = {};
