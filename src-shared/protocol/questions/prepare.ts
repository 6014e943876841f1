export const prepareQuestions = {};
export const gridQuestions = {};
export type PrepareAnswers = object;
