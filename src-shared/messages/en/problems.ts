export const problems = {
  'problem.cancelled': 'Cancelled.',
  'problem.superseded': 'A newer request took the place of this one.',
  'problem.badRequest': 'Scree refused a request that it did not understand.',
  'problem.unexpected': 'Something went wrong inside Scree: {detail}',
  'problem.fileMissing': '{path} does not exist. It may have been moved or deleted.',
} as const;
