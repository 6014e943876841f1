export const componentsQuestions = {};

export type ComponentsAnswers = object;
