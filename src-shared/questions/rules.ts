export const rulesQuestions = {};

export type RulesAnswers = object;
