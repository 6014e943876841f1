export const rowsQuestions = {};

export type RowsAnswers = object;
