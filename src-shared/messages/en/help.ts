export const help = {
  'manual.title': 'Manual',
  'manual.hint': 'The manual’s page for this view (F1)',
  'manual.start': 'New to PCA? Follow the tutorial',

  'samples.forRecipes': 'Samples for the recipes',
  'samples.first': 'Back to the first samples',
  'samples.save': 'Save the sample files…',
  'samples.saveHint': 'With the second files that some recipes need',
  'samples.saveHere': 'Save here',
  'samples.saved':
    '{count, plural, =0 {Saved no files} one {Saved # sample file} other {Saved # sample files}} in {folder}.',
  'samples.taken': 'These were there already, and are left as they were: {names}.',

  'sample.synthetic': 'Synthetic: made by a script from a fixed seed',
  'sample.flour.name': 'Flour spectra (synthetic)',
  'sample.flour.detail': 'Near-infrared spectra of 80 flours, with their protein',
  'sample.genes.name': 'Gene counts (synthetic)',
  'sample.genes.detail': '2,000 genes in 12 samples, one in each column',
  'sample.survey.name': 'Staff survey (synthetic)',
  'sample.survey.detail': '400 people’s answers to 12 questions, some skipped',
  'sample.towns.name': 'Towns (synthetic)',
  'sample.towns.detail': 'Six indicators of 40 towns, to make an index of',
  'sample.employment.name': 'US employment',
  'sample.employment.detail': 'Jobs in 15 industries by month, 2006 to 2015',
  'sample.employment.credit': 'U.S. Bureau of Labor Statistics (U.S. Government data)',
  'sample.motors.name': 'Motors (synthetic)',
  'sample.motors.detail': '24 sensors on 450 motors, with a fault to predict',
} as const;
