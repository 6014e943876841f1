export const tables = {
  'problem.sheetRows':
    'A sheet holds {limit, number} rows under its header, and this would have {count, number}. Export it as CSV.',
  'problem.sheetColumns':
    'A sheet holds {limit, number} columns, and this would have {count, number}. Export it as CSV.',
  'problem.workbookCells':
    'Scree writes workbooks of up to {limit, number} cells, and this would have {count, number}. Export the largest tables as CSV.',
  'problem.workbookBytes':
    'A workbook holds 4 GB before it is packed, and these labels are too long for that. Export them as CSV.',
  'problem.sheetCellTooLong':
    'A cell of a workbook holds {limit, number} characters, and row {row, number} of the sheet “{sheet}” would have a longer one. Export it as CSV, or ignore that column.',
  'problem.parquetColumns':
    'Scree writes Parquet files of up to {limit, number} columns, and this would have {count, number}. Export it as CSV.',
  'problem.parquetScoresOnly':
    'Only the scores are written as Parquet. Export the other tables as CSV or as a workbook.',
  'problem.unknownForm':
    'The name {path} does not say which format to write. End it in .csv, .xlsx or .parquet.',
  'problem.oneTableToOutput': 'Standard output takes one table. Name it with --tables.',

  'note.misnamed':
    '{path} is written as {kind, select, csv {CSV} html {a web page} other {a Scree model}}, though its name says otherwise. End the name in .{extension}.',
  'note.tableLeftOut': 'The table “{table}” is left out. {reason}',
  'note.tablesRotated': 'Loadings and scores are rotated. Components and eigenvalues never are.',
  'note.tablesLogged':
    'Means, scales, covariances and correlations are those of the values after {steps}.',

  'cli.export': 'write eigenvalues, loadings and other tables as CSV, a workbook or Parquet',
  'flag.tables':
    'any of scores, eigenvalues, components, loadings, means, covariance, correlation, errors, diagnostics, summary, loadings_table, structure_table, component_correlations, composite_weights (default: all that apply and fit the form)',

  'menu.exportTables': 'Export Tables…',
  'more.exportTables': 'Export tables…',
  'more.exportTables.hint': 'Eigenvalues, loadings and more, as a workbook, CSV or Parquet',

  'tables.title': 'Export tables',
  'tables.form': 'Format',
  'tables.form.xlsx': 'Excel workbook',
  'tables.form.xlsx.hint': 'A sheet for each table',
  'tables.form.csv': 'CSV',
  'tables.form.csv.hint': 'A file for each table',
  'tables.form.parquet': 'Parquet',
  'tables.form.parquet.hint': 'The scores alone',
  'tables.which': 'Tables, with {k, plural, one {# component} other {# components}}',
  'tables.all': 'All',
  'tables.none': 'None',
  'tables.size': '{rows, number} × {columns, number}',
  'tables.sizeHeading': 'Rows × columns',
  'tables.export': '{count, plural, =0 {Export…} one {Export # table…} other {Export # tables…}}',
  'tables.done': 'Saved {count, plural, one {# table} other {# tables}} in {fileNames}.',
  'tables.barred.sheetRows': 'Over a sheet’s {limit, number} rows: use CSV',
  'tables.barred.sheetColumns': 'Over a sheet’s {limit, number} columns: use CSV',
  'tables.barred.workbookCells': 'Over {limit, number} cells: use CSV',
  'tables.barred.parquetColumns': 'Over {limit, number} columns: use CSV',
  'tables.barred.parquetScoresOnly': 'Not written as Parquet',
  'tables.barred.matrixTooLarge': 'Over the limit of {limit, number} features',

  'tables.copyIsCut': 'The copy holds only the first {count, number} of {total, number} rows.',
  'tables.lostAt': 'Lost at k = {k, number}',
  'tables.rmseAt': 'RMSE at k = {k, number}',

  'tables.scores': 'Scores',
  'tables.scores.hint': 'The reduced table, with its labels',
  'tables.eigenvalues': 'Eigenvalues',
  'tables.eigenvalues.hint': 'With their shares of the variance',
  'tables.components': 'Components',
  'tables.components.hint': 'The unit eigenvectors{rotated, select, true {, not rotated} other {}}',
  'tables.loadings': 'Loadings',
  'tables.loadings.hint':
    '{rotated, select, true {After rotation} other {Components times √eigenvalue}}',
  'tables.means': 'Means and scales',
  'tables.means.hint': 'What centres and scales each feature',
  'tables.covariance': 'Covariance matrix',
  'tables.covariance.hint': 'Of the features, before scaling',
  'tables.correlation': 'Correlation matrix',
  'tables.correlation.hint': 'Of the features',
  'tables.errors': 'Error by k',
  'tables.errors.hint':
    '{heldOut, plural, =0 {What each k keeps and loses} other {Of fitted and of held-out rows}}',
  'tables.diagnostics': 'Diagnostics',
  'tables.diagnostics.hint': 'T², Q and an outlier flag for each row',
  'tables.summary': 'Summary',
  'tables.summary.hint': 'Settings, limits, KMO and Bartlett’s test',
} as const;
