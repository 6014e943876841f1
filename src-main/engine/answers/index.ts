import type { QuestionName } from '../../../src-shared/questions';
import type { Answerers } from './answerer';
import { compareAnswers } from './compare';
import { componentsAnswers } from './components';
import { reduceAnswers } from './reduce';
import { rowsAnswers } from './rows';
import { rulesAnswers } from './rules';

export const answerers: Answerers<QuestionName> = {
  ...reduceAnswers,
  ...rulesAnswers,
  ...compareAnswers,
  ...componentsAnswers,
  ...rowsAnswers,
};

/** Slow work that nobody waits for. It gets a thread of its own, and delays no other. */
export const isBackground = (name: QuestionName): boolean => name in rulesAnswers;
