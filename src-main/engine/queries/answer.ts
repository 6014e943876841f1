import type { QuestionName } from '#shared/protocol/questions/questions';
import { compareAnswers } from './compare/answers';
import type { Answerers } from './gather/answerer';
import { componentsAnswers } from './meaning/answers';
import { rowsAnswers } from './rows/answers';
import { reduceAnswers } from './rows/reduce-answers';
import { rulesAnswers } from './rules/answers';

export const answerers: Answerers<QuestionName> = {
  ...reduceAnswers,
  ...rulesAnswers,
  ...compareAnswers,
  ...componentsAnswers,
  ...rowsAnswers,
};

/** Slow work that nobody waits for. It gets a thread of its own, and delays no other. */
export const isBackground = (name: QuestionName): boolean => name in rulesAnswers;
