export const cli = {
  'cli.about': 'Principal component analysis of a table.',
  'cli.inspect': 'show how a file is read: layout, columns, roles and notes',
  'cli.fit': 'print the spectrum and the components',
  'cli.reduce': 'write the labels, then PC1..PCk, for every row',
  'cli.reconstruct': 'write the labels, then the features rebuilt from k components',
  'cli.compare': 'set choices of k side by side, with what each rule suggests',
  'cli.apply': 'project the rows of FILE with a saved MODEL',
  'cli.samples': 'save the sample tables that the manual uses',
  'cli.samples.folder': 'where to put them; no file there is replaced',
  'cli.model': 'a model that --model or the window saved',
  'cli.file':
    'CSV or similar text, .xlsx, .xls, .ods, .sav, .dta, Parquet, .npy or ARFF, any of them in zip or gzip, or a saved project',
  'cli.examples': `
Examples:
  scree fit wine.csv --exclude quality
  scree reduce wine.csv --variance 90% -o reduced.csv
  scree compare wine.csv -k 2,5,10 --holdout 0.2
  scree fit wine.csv -k 4 --model wine.model.json
  scree apply wine.model.json new.csv -o scores.csv
  scree export wine.csv -k 4 -o tables.xlsx
  scree reduce --help

Exit status: 0 done, 1 the data or a file is at fault, 2 the call is.`,

  'flag.k': 'how many components to keep',
  'flag.k.reduce': 'how many components to keep; a list such as 2,5,10 writes OUT-k2.csv and so on',
  'flag.k.compare':
    'the counts of components, such as 2,5,10 (default: those that the window pins)',
  'flag.model': 'also save the model, as JSON, for scree apply',
  'flag.rebuild': 'write the rebuilt features; FILE may hold the scores PC1..PCk in their place',
  'flag.variance': 'or the share of variance to keep, as 0.95 or 95% (default: 0.95)',
  'flag.scale': 'what each centred feature is divided by',
  'flag.divisor': 'the divisor of variances',
  'flag.missing': 'leave a row with a gap out of the fit, or fill the gap',
  'flag.imputeK': 'how many components fill the gaps under --missing pca',
  'flag.categories': 'columns that enter the fit as categories',
  'flag.where':
    'fit only the rows that meet this, such as "date >= 2022-01-01"; repeat it for more',
  'cli.needsCondition': 'Write it as "COLUMN >= VALUE", with one of =, !=, <, <=, > and >=.',
  'flag.log': 'take ln(1 + x) first, before gaps are filled',
  'flag.step':
    'transform the features before scaling; repeat it for more steps, in order; @COLUMNS after log, sqrt or reverse keeps it to those:',
  'cli.needsStep': 'Write it as {usage}. {allowed}',
  'cli.needsCellStep': 'Only {steps} can be kept to some columns, as in reverse@Cost,Delay.',
  'flag.holdout':
    'keep rows from the fit: a share such as 0.2, or COLUMN=VALUE; an export marks them in the column held_out',
  'flag.seed': 'for the held-out share, samples and random rules',
  'flag.rotate': 'rotate the k components; rotated scores have variance 1',
  'flag.diagnostics': 'find the odd rows; adds the columns T2, Q and outlier',
  'flag.diagnostics.fit': 'also print the limits of T2 and Q, KMO and Bartlett’s test',
  'flag.confidence': 'for the limits of T2 and Q',
  'flag.features': 'the features, as one CSV row of names; the other columns become labels',
  'flag.exclude': 'columns that become labels',
  'flag.ignore': 'columns that leave the output too',
  'flag.delimiter': 'comma, semicolon, tab, pipe, spaces, or aligned (two or more spaces)',
  'flag.decimal': 'the decimal mark: point or comma',
  'flag.encoding': 'such as UTF-8, UTF-16LE, windows-1252 or GBK',
  'flag.headerRow': 'the line or sheet row of the header, from 1',
  'flag.noHeader': 'there is no header: name the columns V1, V2 and so on',
  'flag.footerRows': 'how many rows at the end are not data',
  'flag.firstRow': 'the first line of data, counted as --header-row is',
  'flag.lastRow': 'the last line of data',
  'flag.noQuotes': 'quotes are ordinary characters',
  'flag.keepRepeatedHeaders': 'a row that repeats the header is data',
  'flag.sheet': 'the sheet of a workbook, or the table in a zip file',
  'flag.skipHiddenRows': 'leave out the rows that a sheet hides',
  'flag.readAs': 'words that stand for numbers, in any letter case, such as "no=0,yes=1"',
  'cli.needsWords': '“{pair}” is not a word and its number. Write them as "no=0,yes=1".',
  'flag.belowLimit': 'what a value below a detection limit, such as <0.5, becomes',
  'flag.transpose': 'the samples are in columns',
  'flag.na': 'more markers of a missing value, such as -999',
  'flag.json': 'print the result as JSON',
  'flag.threads': 'how many threads to use; the result is the same for any',
  'flag.output': 'the file to write: .xlsx, .parquet or else CSV; - is standard output',
  'flag.output.export':
    'a .xlsx, .parquet or .csv name; several CSV tables go to OUT-scores.csv and so on; - is standard output, for one table',
  'flag.scores': 'the kind of scores',
  'flag.scores.fit': 'the kind of scores that the saved model gives',
  'flag.digits': 'significant digits in CSV, 1 to 17',
  'flag.csvStyle':
    'excel adds a byte-order mark; excel-semicolon also semicolons and decimal commas',
  'flag.rawText': 'put no apostrophe before text that a spreadsheet would run',

  'cli.needsAtLeast': 'It must be a whole number, {least} or more.',
  'cli.needsBetween': 'It must be a whole number from {least} to {most}.',
  'cli.needsShare': 'It must be above 0 and at most 1, or a percentage such as 95%.',
  'cli.needsConfidence': 'It must be above 0 and below 1, or a percentage such as 99%.',
  'cli.needsHoldout':
    'It must be a share above 0 and below 1, such as 0.2 or 20%, or COLUMN=VALUE.',
  'cli.needsOneOf': 'Allowed choices are {allowed}.',

  'problem.modelNeedsFile': 'Give --model a file of its own, such as model.json.',
  'problem.modelAsTable':
    '{path} is a model, not a table. Use it as in: scree apply MODEL FILE -o OUT',
  'problem.severalKs':
    'Several k write a file each, so -o must name a file, and --model cannot be used. Give one k for those.',

  'note.idleFlags':
    '{flags} {count, plural, one {has} other {have}} no effect {need, select, text {unless the input is text} layout {on a file that declares its columns} csv {unless the output is CSV} diagnostics {without --diagnostics} model {without --model} scoresTable {without the table scores} other {on these tables}}.',

  'cli.error': 'error: {message}',
  'cli.warning': 'warning: {message}',
  'cli.info': 'note: {message}',
  'cli.changeWith': '(To change this: {flags})',
  'cli.seeFlags': '(See {flags})',
  'cli.result': '{result} ({used, number} of {rows, number} rows used).',
  'cli.written': 'Wrote {rows, plural, one {# row} other {# rows}} to {files}.',
  'cli.compare.rmse': 'RMSE, worst first',
  'cli.spectrumHeadings': 'Component|Eigenvalue|Share|Kept|Error',
  'cli.moreInJson': 'This is the first part; --json gives it all.',

  'inspect.form': 'Form',
  'inspect.description': 'Description',
  'inspect.sheets': 'Sheets',
  'inspect.sheet': 'Sheet',
  'inspect.encoding': 'Encoding',
  'inspect.delimiter': 'Separator',
  'inspect.decimal': 'Decimal mark',
  'inspect.headerRow': 'Header row',
  'inspect.none': 'none',
  'inspect.rows': 'Rows',
  'inspect.columns': 'Columns',
  'inspect.headings': 'Column|Role|Holds|Missing|Least|Most',
  'inspect.content.numbers': 'numbers',
  'inspect.content.text': 'text',
  'inspect.content.empty': 'nothing',
} as const;
