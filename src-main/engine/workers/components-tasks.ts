export const componentsTasks = {};
