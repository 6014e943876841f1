export const prepareTasks = {};
