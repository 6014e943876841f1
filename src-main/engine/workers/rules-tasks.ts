export const rulesTasks = {};
