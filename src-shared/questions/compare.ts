export const compareQuestions = {};

export type CompareAnswers = object;
