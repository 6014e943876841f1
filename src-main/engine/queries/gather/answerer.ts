import type { Model } from '#shared/decompose/model';
import type { Scoring } from '#shared/decompose/settings';
import type { Payload, Replies } from '#shared/protocol/contract';
import type { QuestionName } from '#shared/protocol/questions/questions';
import type { Analysis } from '#engine/fit/analysis';
import type { Work } from '#engine/runtime/work';

/** A question, with the model that its k, scores, rotation and namings stand for. */
export type Asked<Name extends QuestionName> = Omit<Payload<Name>, 'analysis' | keyof Scoring> & {
  model: Model;
};

export type Answerers<Names extends QuestionName, Subject = Analysis> = {
  [Name in Names]: (
    subject: Subject,
    question: Asked<Name>,
    work: Work,
  ) => Replies[Name] | Promise<Replies[Name]>;
};
