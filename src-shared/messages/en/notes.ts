export const notes = {
  'note.sheetChosen':
    'The workbook has {count} sheets. “{sheet}” was read: the first that holds a table.',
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

  'note.ambiguousNumbers':
    'Numbers like {example} in {columns} can be read in two ways. They were read with a {as, select, decimal {decimal mark, as a little over one} other {thousands mark, as over a thousand}}.',
  'note.mixedDecimalMarks':
    'Unlike the other columns, {columns} had to be read with a decimal {mark, select, point {point} other {comma}}.',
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
  'note.infiniteValues':
    '{count, plural, one {# infinite value counts} other {# infinite values count}} as missing: {places}.',
  'note.bracketedNumbers':
    '{count, plural, one {# number in brackets was} other {# numbers in brackets were}} read as negative: {places}.',
  'note.emptyRowsSkipped':
    '{count, plural, one {# empty row was} other {# empty rows were}} passed over: {places}.',
  'note.emptyRowsKept':
    '{count, plural, one {# row has no values, and keeps its place} other {# rows have no values, and keep their places}}: {places}.',
  'note.strayWords':
    '{column} has {count, plural, one {# cell that is not a number, and counts} other {# cells that are not numbers, and count}} as missing: {places}.',
  'note.moreStrayWords': 'Cells that are not numbers also count as missing in {columns}.',
  'note.mixedSigns':
    '{column} mixes units: first “{text}”, then {places}. Each number is read as written, and none is converted. Give them one unit in the file.',
  'note.moreMixedSigns': 'Percent or currency signs are also mixed in {columns}.',
  'note.summaryRows':
    '{count, plural, one {# row looks like a total or an average, but is} other {# rows look like totals or averages, but are}} read as data: {places}. Delete {count, plural, one {it} other {them}} from the file, or select {count, plural, one {it} other {them}} in the window and choose “Leave out of the fit”.',
  'note.lastRowIsTotal':
    'The last row that is read as data is the sum of the others. A total would dominate the result.',
  'note.rowIsTotal':
    'The row in which {column} is {value} is the sum of the others, but is read as data. A total would dominate the result: delete it from the file.',
  'note.maybeGapCode':
    'In {columns}, the {end, select, max {greatest} other {least}} value ({codes}) looks like a code for a missing value, but is read as a number.',

  'note.textColumn':
    '{columns} {count, plural, one {holds text, so it is kept as a label} other {hold text, so they are kept as labels}}.',
  'note.mixedColumn':
    '{columns} {count, plural, one {mixes numbers with much text, so it is kept as a label} other {mix numbers with much text, so they are kept as labels}}.',
  'note.identifier':
    '{columns} {count, plural, one {looks like an identifier, so it is kept as a label} other {look like identifiers, so they are kept as labels}}.',
  'note.rowNumber':
    '{columns} {count, plural, one {counts the rows, so it is kept as a label} other {count the rows, so they are kept as labels}}.',
  'note.unnamedFirstColumn':
    'The first column has no name, as R and pandas write row names, so it is kept as the label {columns}.',
  'note.dateColumn':
    '{columns} {count, plural, one {looks like a date, so it is kept as a label} other {look like dates, so they are kept as labels}}.',
  'note.constantColumn':
    '{columns} {count, plural, one {is constant, so it is} other {are constant, so they are}} set aside.',
  'note.emptyColumn':
    '{columns} {count, plural, one {is empty, so it is} other {are empty, so they are}} set aside.',
  'note.mostlyMissing':
    '{columns} {count, plural, one {is mostly missing, so it is} other {are mostly missing, so they are}} left out rather than most of the rows.',
  'note.maybeYear':
    '{columns} {count, plural, one {is a feature, but looks like a year. Should it be a label?} other {are features, but look like years. Should they be labels?}}',
  'note.maybeClassCode':
    '{columns} {count, plural, one {is a feature, but looks like a class code. Should it be a label?} other {are features, but look like class codes. Should they be labels?}}',

  'note.constantInRowsUsed':
    '{columns} {count, plural, one {is constant in the rows used, so it is} other {are constant in the rows used, so they are}} set aside.',
  'note.rowsLeftOut':
    '{count, plural, one {# row is} other {# rows are}} left out of the fit for gaps in {columns}. {count, plural, one {It keeps its place} other {They keep their places}} in the export, without scores.',
  'note.heldOutGaps':
    '{count, plural, one {# held-out row has a gap, so it has} other {# held-out rows have gaps, so they have}} no scores and no part in the held-out error.',
  'note.gapsFilled':
    '{count, plural, one {# gap was} other {# gaps were}} filled with the mean, in {columns}.',
  'note.emptyRowsNotFilled':
    '{count, plural, one {# row has no value in any feature, so it is not filled. It keeps its place} other {# rows have no value in any feature, so they are not filled. They keep their places}} in the export, without scores.',
  'note.constantVaries':
    '{columns} {count, plural, one {is constant in the fitted rows, but takes} other {are constant in the fitted rows, but take}} other values elsewhere. All rows are rebuilt with the constant. {effect, select, counted {What they lose there counts in their error and their Q.} none {A step cannot take the constant, so errors, Q and outlier flags miss that change: check those rows.} other {A constant has no scale, so errors, Q and outlier flags miss that change: check those rows, or fit without scaling.}}',
  'note.nearlyDependent':
    '{columns} follow from one another almost exactly. What sets them apart is too small to become a component, so every k loses it. If it matters, replace one of them by their difference.',
  'note.nearTie': '{kept} and {dropped} are nearly tied, so chance may decide which one is kept.',
  'note.dominantFeature':
    'Without scaling, {column} alone holds {share} of the variance, so PC1 mostly repeats it.',
  'note.hiddenComponents':
    'The features’ units differ so much that {count, plural, one {# real component is} other {# real components are}} too small to resolve. Standardising brings {count, plural, one {it} other {them}} back.',

  'note.formulasGuarded':
    '{count, plural, one {# cell that a spreadsheet would run as a formula was} other {# cells that a spreadsheet would run as formulas were}} given a leading apostrophe.',
  'note.labelsRenamed': 'Labels named like columns that Scree adds were renamed: {columns}.',

  'remedy.useAsFeature': 'Use as a feature',
  'remedy.keepAsLabel': 'Keep as a label',
  'remedy.ignore': 'Leave out of the export',
  'remedy.readAsData': 'Read as data',
  'remedy.leaveRowOut': 'Leave the row out',
  'remedy.countAsMissing': 'Count as missing',
  'remedy.readAsHeader': 'Read as the header',
  'remedy.useDecimalComma': 'Read with decimal commas',
  'remedy.useDecimalPoint': 'Read with decimal points',
  'remedy.fillWithMean': 'Fill with the mean',
  'remedy.standardise': 'Standardise',
} as const;
