import { compareQuestions, type CompareAnswers } from './compare';
import { meaningQuestions, type MeaningAnswers } from './meaning';
import { gridQuestions, prepareQuestions, type PrepareAnswers } from './prepare';
import { reduceQuestions, type ReduceAnswers } from './reduce';
import { rowsQuestions, type RowsAnswers } from './rows';
import { rulesQuestions, type RulesAnswers } from './rules';

/** What the window may ask about an analysis. Asking changes nothing. */
export const questionSchemas = {
  ...reduceQuestions,
  ...rulesQuestions,
  ...compareQuestions,
  ...meaningQuestions,
  ...rowsQuestions,
  ...prepareQuestions,
  ...gridQuestions,
};

export type QuestionName = keyof typeof questionSchemas;
export type Answers = ReduceAnswers &
  RulesAnswers &
  CompareAnswers &
  MeaningAnswers &
  RowsAnswers &
  PrepareAnswers;

export const QUESTION_NAMES = Object.keys(questionSchemas) as QuestionName[];
