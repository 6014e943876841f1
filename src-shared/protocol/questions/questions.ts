import { compareQuestions, type CompareAnswers } from './compare';
import { labelsQuestions, type LabelsAnswers } from './labels';
import { meaningQuestions, type MeaningAnswers } from './meaning';
import { gridQuestions, prepareQuestions, type PrepareAnswers } from './prepare';
import { publishQuestions, type PublishAnswers } from './publish';
import { reduceQuestions, type ReduceAnswers } from './reduce';
import { rowsQuestions, type RowsAnswers } from './rows';
import { rulesQuestions, type RulesAnswers } from './rules';

/** What the window may ask about an analysis. Asking changes nothing. */
export const questionSchemas = {
  ...reduceQuestions,
  ...rulesQuestions,
  ...compareQuestions,
  ...meaningQuestions,
  ...labelsQuestions,
  ...publishQuestions,
  ...rowsQuestions,
  ...prepareQuestions,
  ...gridQuestions,
};

export type QuestionName = keyof typeof questionSchemas;
export type Answers = ReduceAnswers &
  RulesAnswers &
  CompareAnswers &
  MeaningAnswers &
  LabelsAnswers &
  PublishAnswers &
  RowsAnswers &
  PrepareAnswers;

export const QUESTION_NAMES = Object.keys(questionSchemas) as QuestionName[];
