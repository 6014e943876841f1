import type { compareQuestions } from '../../../src-shared/questions/compare';
import type { Answerers } from './answerer';

export const compareAnswers: Answerers<keyof typeof compareQuestions> = {};
