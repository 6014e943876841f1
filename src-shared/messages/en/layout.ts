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
  'note.lastRowIsTotal':
    'The last row that is read as data is the sum of the others. A total would dominate the result.',
  'note.rowIsTotal':
    'The row in which {column} is {value} is the sum of the others, but is read as data. A total would dominate the result: delete it from the file.',
  'remedy.readAsData': 'Read as data',
  'remedy.leaveRowOut': 'Leave the row out',
  'remedy.readAsHeader': 'Read as the header',
  'problem.emptyFile': 'The table is empty: there is nothing in it to read.',
  'problem.unclosedQuote':
    'A quote (") that opens in line {line} is never closed. Close it or remove it.',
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
