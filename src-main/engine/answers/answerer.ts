import type { Payload, Replies } from '../../../src-shared/contract';
import type { QuestionName } from '../../../src-shared/questions';
import type { Analysis } from '../fit/analyse';
import type { Work } from '../work';

export type Answerers<Names extends QuestionName> = {
  [Name in Names]: (
    analysis: Analysis,
    question: Payload<Name>,
    work: Work,
  ) => Replies[Name] | Promise<Replies[Name]>;
};
