import type { Payload, Replies } from '#shared/protocol/contract';
import type { QuestionName } from '#shared/protocol/questions/questions';
import type { Analysis } from '#engine/fit/analyse';
import type { Work } from '#engine/runtime/work';

export type Answerers<Names extends QuestionName> = {
  [Name in Names]: (
    analysis: Analysis,
    question: Payload<Name>,
    work: Work,
  ) => Replies[Name] | Promise<Replies[Name]>;
};
