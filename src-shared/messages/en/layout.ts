export const layout = {
  'note.encodingGuessed':
    'The file is not UTF-8, and was read as {encoding}. If names look wrong, choose another encoding.',
  'note.unreadableCharacters':
    '{count, plural, one {# character is} other {# characters are}} not valid {encoding}, and became �. Try another encoding.',

  'note.rowsAbove':
    'The table starts in {unit, select, row {row} other {line}} {line}. {count, plural, one {The row above it (“{text}”) is} other {The # rows above it (from “{text}”) are}} not read as data.',
  'note.rowsBelow':
    '{count, plural, one {The last row (“{text}”) is} other {The last # rows (from “{text}”) are}} taken for notes or totals, and not read as data.',
  'note.noHeader':
    '{unit, select, row {Row} other {Line}} {line} looks like data, not like a header, so the columns are named V1, V2 and so on.',
  'note.numericHeader':
    '{unit, select, row {Row} other {Line}} {line} holds numbers, but they look like names, so it is read as the header.',
  'note.unitsRow':
    '{unit, select, row {Row} other {Line}} {line} (“{text}”) gives units, and is not read as data.',
  'note.underHeader':
    '{unit, select, row {Row} other {Line}} {line} (“{text}”) belongs to the header, and is not read as data.',
  'note.namedByLevel':
    'The header has several rows, and the model’s features were found by the names in one of them: “{feature}” is the column “{column}”, and so on. Check that the columns stand in the order of the training table.',
  'note.secondLevel':
    '{unit, select, row {Row} other {Line}} {line} (“{text}”) completes the names above it, and is not read as data.',
  'note.tallyRow':
    '{unit, select, row {Row} other {Line}} {line} (“{text}”) counts the reads that belong to no gene, and is not read as data.',
  'note.seriesMatrix':
    'The file marks line {line} as the start of its table. The descriptions above it are not read.',
  'note.aboveFirstRow':
    'The data starts in {unit, select, row {row} other {line}} {line}, as chosen. What stands above, from {unit, select, row {row} other {line}} {from} (“{text}”), is left out.',
  'note.belowLastRow':
    'The data ends in {unit, select, row {row} other {line}} {line}, as chosen. What stands below (from “{text}”) is left out.',
  'note.secondTable':
    'A second table seems to start in {unit, select, row {row} other {line}} {line}, but its rows are read as part of the first.',
  'note.aggregateRow':
    '{unit, select, row {Row} other {Line}} {line} is the {kind, select, sum {sum} other {mean}} of the rows above it, but is read as data.',
  'note.rowsSetApart':
    '{count, plural, one {A row stands} other {# rows stand}} apart below the table, as totals and averages do, but {count, plural, one {is} other {are}} read as data: {places}.',
  'note.doubledTabs':
    'Some cells have several tabs between them. These are read as one, which gives all rows the same length.',
  'note.narrowGaps':
    'In {count, plural, one {# line} other {# lines}} a single space was taken to divide two cells, but it may lie within a name or a number: {places}. Check the table as read.',
  'note.repeatedHeaders':
    '{count, plural, one {# row repeats the header, and was} other {# rows repeat the header, and were}} passed over: {places}.',
  'note.otherHeaders':
    '{count, plural, one {A row looks} other {# rows look}} like another header that differs from the first: {places}. All rows are read under the first header, so check that the columns keep their order.',
  'note.rowNames':
    'The header is one cell short, as R writes it, so the first column is read as row names.',
  'note.unnamedLastColumn':
    'The header is one cell short. Its names were given to the first columns, and the last has none.',
  'note.repeatedNames': 'Repeated names were numbered: {columns}.',

  'note.commasInText':
    'In {columns}, some cells are text with a decimal comma, and were not read as numbers.',
  'note.commaPairs':
    'Lines like 12,5 were read as {columns, plural, one {one column with decimal commas. For two columns of whole numbers, choose the comma as the separator} other {two columns of whole numbers. For one column of decimals, choose the comma as the decimal mark}}.',
  'note.eurostatFlags':
    'This is a table from Eurostat. Numbers are read without their flags, such as p for provisional.',
  'note.raggedRows':
    '{count, plural, one {# row has} other {# rows have}} too few or too many cells: {places}. {count, plural, one {It keeps its place, and its} other {They keep their places, and their}} values count as missing.',
  'note.unevenAlignment':
    'The columns are split at spaces, so a blank cell or a space inside a name gives a row too few or too many cells. Write NA in blank cells and quote such names, or save the table as CSV.',
  'note.swallowedRows':
    'A quoted cell seems to hold whole rows, from {places}. Check for a quote that was left open.',
  'note.emptyRowsSkipped':
    '{count, plural, one {# empty row was} other {# empty rows were}} passed over: {places}.',
  'note.emptyRowsKept':
    '{count, plural, one {# row has no values, and keeps its place} other {# rows have no values, and keep their places}}: {places}.',
  'note.summaryRows':
    '{count, plural, one {# row looks like a total or an average, but is} other {# rows look like totals or averages, but are}} read as data: {places}. Delete {count, plural, one {it} other {them}} from the file, or select {count, plural, one {it} other {them}} in the window and choose “Leave out of the fit”.',
  'note.outerSummaries':
    '{count, plural, one {A row is named like a total or a statistic, but is} other {# rows are named like totals or statistics, but are}} read as data: {places}.',
  'note.maybeOrdering':
    '{columns} is a feature, but only rises from row to row, as an identifier or a time does. Should it be a label?',
  'note.tableBeside':
    '{columns} {count, plural, one {seems to belong to a second table beside the first, but is a feature} other {seem to belong to a second table beside the first, but are features}}.',
  'note.lastRowIsTotal':
    'The last row that is read as data is the sum of the others. A total would dominate the result.',
  'note.rowIsTotal':
    'The row in which {column} is {value} is the sum of the others, but is read as data. A total would dominate the result: delete it from the file.',
  'remedy.readAsData': 'Read as data',
  'remedy.leaveRowOut': 'Leave the row out',
  'remedy.readAsHeader': 'Read as the header',
  'remedy.endAbove': 'End the table above',
  'remedy.startBelow': 'Start the table below',
  'remedy.noQuotes': 'Read quotes as text',
  'remedy.everyTab': 'Split at every tab',
  'remedy.wideSpaces': 'Split at wide spaces only',
  'remedy.nameFirstColumn': 'Start the names at the first column',
  'remedy.readRowNames': 'Read row names first',
  'problem.firstAfterLast':
    'The first row of data ({unit, select, row {row} other {line}} {first}) cannot come after the last ({unit, select, row {row} other {line}} {last}).',
  'problem.pastTheEnd':
    'There is no {unit, select, row {row} other {line}} {line}: the {unit, select, row {sheet ends with row} other {file ends with line}} {count}.',
  'problem.notBelowHeader':
    '{unit, select, row {Row} other {Line}} {line} cannot be data, since the header is in {unit, select, row {row} other {line}} {header}. Choose a later row, or another header.',
  'problem.insideQuotes':
    'Line {line} cannot be the first row: it lies within a quoted cell that opens in line {from}. Choose another line, or read quotes as ordinary characters.',
  'problem.emptyFile': 'The table is empty: there is nothing in it to read.',
  'problem.unclosedQuote':
    'A quote (") that opens in line {line} is never closed. Close it, remove it, or read quotes as ordinary characters.',
  'problem.emptyHeaderRow':
    'Row {line} cannot be the header: it is empty, or past the end of the file.',
  'problem.headerMismatch':
    'The header in line {line} has {names, plural, one {# name} other {# names}}, but the rows below it have {cells, plural, one {# cell} other {# cells}}. Check the separator and the header row; a decimal comma needs quotes in a file separated by commas.',
  'problem.mostlyRagged':
    'Most rows up to line {line} have far fewer cells than the {columns, number} columns. Check the separator and the header row.',
  'problem.footerTooLong':
    '{rows, number} rows cannot be left out at the end: at most {most, number} can.',
  'problem.noRows': 'The table has a header but no rows of data.',
  'flag.keepEmptyRows': 'rows of bare separators keep their places',
  'flag.rowNames': 'a header that is one cell short leaves the first column unnamed',
  'flag.noRowNames': 'such a header leaves the last column unnamed',
} as const;
