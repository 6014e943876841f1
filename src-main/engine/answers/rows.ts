import type { rowsQuestions } from '../../../src-shared/questions/rows';
import type { Answerers } from './answerer';

export const rowsAnswers: Answerers<keyof typeof rowsQuestions> = {};
