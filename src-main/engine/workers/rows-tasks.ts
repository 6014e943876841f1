export const rowsTasks = {};
