import type { gridQuestions, prepareQuestions } from '#shared/protocol/questions/prepare';
import type { Projected } from '#engine/fit/analysis';
import type { Answerers } from '#engine/queries/gather/answerer';

export const prepareAnswers: Answerers<keyof typeof prepareQuestions> = {};
export const gridAnswers: Answerers<keyof typeof gridQuestions, Projected> = {};
