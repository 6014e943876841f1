import type { Scoring } from '#shared/decompose/settings';
import { ProblemError } from '#shared/messages/problem';
import type { Payload, Replies } from '#shared/protocol/contract';
import type { QuestionName } from '#shared/protocol/questions/questions';
import { isApplied, type Analysis, type Projected } from '#engine/fit/analysis';
import type { Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { compareAnswers } from './compare/answers';
import type { Answerers, Asked } from './gather/answerer';
import { modelFor } from './gather/model-for';
import { labelsAnswers } from './labels/answers';
import { meaningAnswers } from './meaning/answers';
import { gridAnswers, prepareAnswers, tableAnswers } from './prepare/answers';
import { publishAnswers } from './publish-answers';
import { rowsAnswers } from './rows/answers';
import { reduceAnswers } from './rows/reduce-answers';
import { rulesAnswers } from './rules-answers';

/** These need only a model, so they hold for new rows too. */
const aboutRows = { ...reduceAnswers, ...rowsAnswers, ...gridAnswers };

const answerers: Answerers<QuestionName> = {
  ...aboutRows,
  ...rulesAnswers,
  ...compareAnswers,
  ...meaningAnswers,
  ...labelsAnswers,
  ...publishAnswers,
  ...prepareAnswers,
};

export async function answer<Name extends QuestionName>(
  subject: Projected,
  name: Name,
  question: Omit<Payload<Name>, 'analysis'>,
  work: Work,
): Promise<Replies[Name]> {
  if (isApplied(subject) && !(name in aboutRows)) throw new ProblemError('badRequest');
  const model = await modelFor(subject, question as Partial<Scoring>, work);
  return answerers[name](subject as Analysis, { ...question, model } as Asked<Name>, work);
}

export function answerAboutTable<Name extends QuestionName>(
  table: Table,
  name: Name,
  question: Payload<Name>,
  work: Work,
): Promise<Replies[Name]> {
  const answerer = (tableAnswers as Partial<Answerers<QuestionName, Table>>)[name];
  if (!answerer) throw new ProblemError('badRequest');
  return Promise.resolve(answerer(table, question as unknown as Asked<Name>, work));
}

/** Slow work that nobody waits for. It gets threads of its own. */
export const isBackground = (name: QuestionName): boolean =>
  name in rulesAnswers || name === 'stability' || name === 'tryPreparation';
