const KIND = '{kind, select, model {model} other {project}}';

export const stored = {
  'problem.notStored': `{path} is not a Scree ${KIND}.`,
  'problem.otherStored':
    '{path} is a Scree {kind, select, model {project, not a model} other {model, not a project}}.',
  'problem.storedCutOff': `The ${KIND} {path} is cut off or damaged: it is not complete JSON. Use another copy, or save it again.`,
  'problem.storedNewer': `The ${KIND} {path} was saved by a newer Scree, in format {version}. This Scree reads up to format {known}: update it.`,
  'problem.storedInvalid': `The ${KIND} {path} has been edited or damaged: its entry “{entry}” is missing or wrong. Use another copy, or save it again.`,
  'problem.storedEdited': `The ${KIND} {path} has been edited or damaged since it was saved: its checksum does not match. Use another copy, or save it again.`,
  'problem.storedTooLarge':
    '{kind, select, model {A model may hold up to 400 MB. Keep fewer components or features.} other {A project may hold up to 400 MB. Save the data as a file, and open that.}}',
  'problem.projectSourceMissing':
    'The project’s table is no longer at {path}. Put it back, or open the project in the window to say where it is.',
  'problem.projectRowsMoved':
    'The project leaves rows out by their position, and its table has changed since it was saved. Open the project in the window, pick the rows again and save it.',
  'problem.changedSinceRead':
    '{path} has changed since it was opened, so a command would not give the result on screen. Open it again first.',
  'problem.overwritesStored':
    '{path} is a saved {kind, select, model {model} other {project}}. Choose another name, so that it is not overwritten.',
  'problem.appliedWords':
    'The model needs numbers in “{column}”, which holds only text: {places}. Remove units and words from those cells.',
  'problem.featuresLacking':
    'The table lacks {count, plural, one {a feature} other {# features}} that the model needs: {features}. Its columns are {columns}. Add or rename {count, plural, one {it} other {them}}, or check how the file is read.',
  'problem.otherScores':
    'The table holds scores on {count, plural, one {# component} other {# components}}, and the model has {k, number}. Use the model that was saved with these scores.',
  'problem.holdsScores':
    'The table holds scores, not the model’s features. The features can be rebuilt from it, but it cannot be projected or given diagnostics.',

  'note.appliedGaps': 'Rows with a gap in {columns} keep their places, without a result.',
  'note.appliedGapsFilled':
    'Gaps in {columns} were filled {how, select, pca {from the PCA} other {with the mean}} of the training rows.',
  'note.appliedLabels':
    '{count, plural, one {{columns} is not in the model, and is kept as a label} other {{columns} are not in the model, and are kept as labels}}.',
  'note.appliedDropped':
    '{count, plural, one {{columns} is left out, as it was} other {{columns} are left out, as they were}} when the model was fitted.',
  'note.appliedBlank':
    '{count, plural, one {{columns} is empty, and is} other {{columns} are empty, and are}} left out.',
  'note.appliedEmpty': 'There is no value at all in {columns}, so no row has a result.',
  'note.appliedEmptyFilled':
    'There is no value at all in {columns}, so every row was given {how, select, pca {a value from the PCA} other {the mean}} of the training rows.',
  'note.appliedRepeated':
    'More than one column is named {columns}. They were matched by their order, which may not be the order of the training table.',
  'note.appliedUnits':
    'The values of {columns} are many times larger or smaller than in training. Check the units: a workbook stores 10% as 0.1, and a text file as 10.',
  'note.appliedScores':
    'The scores were taken to be {kind, select, rotated {rotated} whitened {whitened} uncentred {uncentred} other {centred and not rotated}}, as the model’s are. Other scores would be rebuilt wrongly.',
  'note.trainingDecimal':
    'The numbers can be read in two ways. They were read with a decimal {mark, select, point {point} other {comma}}, as the training table was.',
  'note.projectSourceChanged':
    '{path} has changed since the project was saved, so the results may differ.',
  'note.projectColumnsGone':
    'The project has choices for {count, plural, one {a column} other {columns}} that the table no longer has: {columns}.',

  'model.saved':
    'Saved the model {fileName}, with {k, plural, one {# component} other {# components}}.',

  'command.needsProject': 'Save a project for the command to name?',
  'command.needsProjectDetail':
    'Flags cannot say everything here, such as pasted cells, a sample, rows picked by hand or very many columns. A project can.',
  'command.projectOutdated':
    'Flags cannot say everything here, and the project’s file does not hold what is on screen: the settings have changed, or the project or its table has moved.',
  'command.copied': 'Copied the command{shell, select, powershell {, for PowerShell} other {}}:',

  'project.changed': '{name} has changed since this work was saved',
  'project.changedDetail':
    'Your settings are applied to the file as it is now, so the results may differ.',
  'project.rowsBackIn':
    'The rows that you had left out are back in the fit, because they may have moved.',
  'project.holdoutEnded':
    'No rows are held out any more, because the table has no column “{column}” as it is now read.',
  'project.replaced': 'Opened {name} in place of your unsaved work',
  'project.replacedDetail': 'Your work on {name} is kept under the clock button.',
  'project.title': '{name} – {project}{isSaved, select, true {} other { (not saved)}} – Scree',
  'project.saved': 'Saved the project {name}.',
  'project.notReady': 'The project can be saved once the table is read and the fit has ended.',
  'project.notKept': 'Scree cannot keep your work for its next start. Save it as a project.',
  'project.save': 'Save project',
  'project.restoreHint': 'Go on where you stopped, with all your settings',
  'project.restore': 'Restore {name}',

  'kept.title': 'Unsaved work',
  'kept.ofProject': '{time} · changes to {project}',
  'kept.failing': 'Work is not kept',
  'kept.forget': 'Discard the unsaved work on {name}',
  'kept.forgetQuestion': 'Discard the unsaved work on {name}?',
  'kept.forgetDetail':
    'Its settings and any pasted cells cannot be brought back. No table or project of yours is changed.',
  'kept.forgetYes': 'Discard',

  'exporting.running': 'An export is still running. Wait for it to end, or cancel it.',
} as const;
