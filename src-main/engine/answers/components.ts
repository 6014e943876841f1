import type { componentsQuestions } from '../../../src-shared/questions/components';
import type { Answerers } from './answerer';

export const componentsAnswers: Answerers<keyof typeof componentsQuestions> = {};
