import { dataView } from './data-view';
import { reduceView } from './reduce-view';
import { sidePanel } from './side-panel';

export const window = {
  'start.name': 'Scree',
  'start.tagline': 'Principal component analysis. Your data never leaves this computer.',
  'start.open': 'Open a table…',
  'start.otherWays': 'or drop a file here, or paste cells from a spreadsheet',
  'start.forms':
    'CSV and other text, Excel, OpenDocument, SPSS, Stata, Parquet, NumPy and ARFF, also in zip or gzip',
  'start.recent': 'Recent files',
  'start.samples': 'Try a sample',
  'start.back': 'Continue with {name}',
  'start.drop': 'Drop the file to open it',

  'header.title': '{name} – Scree',
  'header.start': 'Recent files and samples',
  'header.views': 'Views',
  'header.view.data': 'Data',
  'header.view.reduce': 'Reduce',
  'header.view.compare': 'Compare',
  'header.view.explore': 'Explore',
  'header.open': 'Open…',
  'header.shape':
    '{rows, plural, one {# row} other {# rows}} · {features, plural, one {# feature} other {# features}}{labels, plural, =0 {} one { · # label} other { · # labels}}',
  'header.undo': 'Undo',
  'header.redo': 'Redo',
  'header.more': 'More',
  'more.saveProject': 'Save project',
  'more.saveProject.hint': 'Where the table is and all your settings, to go on later',
  'more.saveModel': 'Save model…',
  'more.saveModel.hint': 'All that is needed to project new rows',
  'more.exportRebuilt': 'Export rebuilt table…',
  'more.exportRebuilt.hint': 'The features in their own units, rebuilt from k components',
  'more.copyCommand': 'Copy as command',
  'more.copyCommand.hint': 'The line that writes the same reduced table from a terminal',
  'header.unread': 'Could not be read',

  'explore.sections': 'Sections',
  'explore.meaning': 'Components',
  'explore.meaning.question': 'What do the components mean?',
  'explore.features': 'Features',
  'explore.features.question': 'How do the features go together?',
  'explore.rows': 'Rows',
  'explore.rows.question': 'Which rows are alike?',
  'explore.outliers': 'Outliers',
  'explore.outliers.question': 'Which rows are unusual?',

  'exporting.reduced': 'Export reduced CSV…',
  'exporting.style': 'CSV style',
  'exporting.style.plain': 'Plain CSV',
  'exporting.style.plain.hint': 'Commas and decimal points, for R, Python and most programs',
  'exporting.style.excel': 'Excel',
  'exporting.style.excel.hint':
    'The same, marked so that Excel shows accents and symbols correctly',
  'exporting.style.excel-semicolon': 'Excel, with semicolons and decimal comma',
  'exporting.style.excel-semicolon.hint': 'For an Excel that writes one and a half as 1,5',
  'exporting.done':
    'Saved {fileName}: {rows, plural, one {# row} other {# rows}} and {columns, plural, one {# column} other {# columns}}, from {k, plural, one {# component} other {# components}}.',
  'exporting.doneSeveral': 'Saved {count, plural, one {# file} other {# files}}: {fileNames}.',
  'exporting.notReady': 'There is no finished result to export yet.',

  'status.rows':
    '{read, plural, one {# row} other {# rows}} read · {used, number} used · {heldOut, plural, =0 {} other {# held out{gaps, plural, =0 {} one { (# has a gap)} other { (# have gaps)}} · }}{leftOut, number} left out',
  'status.rowsUnused': '{read, plural, one {# row} other {# rows}} read · none used yet',
  'status.noRows': 'No rows read',
  'status.preparation':
    '{steps}{scale, select, standard {Standardised} range {Scaled by range} pareto {Pareto-scaled} other {Not scaled}} · divisor {divisor}{rotation, select, none {} other { · rotated by {rotation, select, promax {promax} oblimin {oblimin} other {varimax}}}}',

  'typing.refused': 'Nothing was saved or copied, because what you typed was refused. {reason}',
  'typing.overtaken':
    'Nothing was saved or copied, because the fit was cancelled or the settings changed meanwhile. Check them, and try again.',
  'typing.notACount': '“{name}” must be a whole number from 1 to {most, number}.',

  'work.cancel': 'Cancel',
  'notice.dismiss': 'Dismiss',
  'notice.notATable':
    'What was pasted is a single line, not a table. Copy the header and the rows.',
  'notice.readAnew': 'The table has been read again',
  'notice.cannotOpen': '{name} could not be opened',

  'trouble.read': 'The file could not be read as a table',
  'trouble.analyse': 'No components can be found yet',
  'trouble.step': 'A step cannot take one of the values',
  'trouble.stopped': 'Stopped before the components were found',
  'trouble.lost': 'The table has to be read again',
  'trouble.readAgain': 'Read it again with my settings',
  'trouble.resume': 'Find the components',
  'trouble.undo': 'Go back to the last result',
  'trouble.undoReading': 'Go back to the last reading',
  'trouble.showData': 'Check the data',

  'grid.row': 'Row',
  'grid.goToRow': 'Go to row',
  'grid.size':
    '{rows, plural, one {# row} other {# rows}} × {columns, plural, one {# column} other {# columns}}',

  'header.view.prepare': 'Prepare',
  'grid.filter': 'Filter the rows',
  'grid.filter.hint':
    'This changes only what the grid shows. To choose the rows that are fitted, add a condition in Prepare.',
  'grid.order':
    '{shown, plural, one {# row} other {# rows}} shown. Exports keep every row, in the file’s order.',
  'grid.order.pending': 'Arranging the rows…',
  'grid.order.reset': 'Show as in the file',
  'trouble.switchOff': 'Switch the step off',
  ...sidePanel,
  ...reduceView,
  ...dataView,
} as const;
