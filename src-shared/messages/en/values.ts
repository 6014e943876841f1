export const values = {
  'note.ambiguousNumbers':
    'Numbers like {example} in {columns} can be read in two ways. They were read with a {as, select, decimal {decimal mark, as a little over one} other {thousands mark, as over a thousand}}.',
  'note.mixedDecimalMarks':
    'Unlike the other columns, {columns} had to be read with a decimal {mark, select, point {point} other {comma}}.',
  'note.infiniteValues':
    '{count, plural, one {# infinite value counts} other {# infinite values count}} as missing: {places}.',
  'note.bracketedNumbers':
    '{count, plural, one {# number in brackets was} other {# numbers in brackets were}} read as negative: {places}.',
  'note.strayWords':
    '{column} has {count, plural, one {# cell that is not a number, and counts} other {# cells that are not numbers, and count}} as missing: {places}.',
  'note.moreStrayWords': 'Cells that are not numbers also count as missing in {columns}.',
  'note.mixedSigns':
    '{column} mixes units: first “{text}”, then {places}. Each number is read as written, and none is converted. Give them one unit in the file.',
  'note.moreMixedSigns': 'Units are also mixed in {columns}.',
  'note.maybeGapCode':
    'In {columns}, the {end, select, max {greatest} other {least}} {count, plural, one {value ({codes}) looks like a code for a missing value, but is read as a number} other {values ({codes}) look like codes for missing values, but are read as numbers}}.',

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
  'note.maybeZeroGap':
    'In {columns}, 0 lies far below all other values, so it may mean “not measured”. It is read as a number.',
  'note.maybeDashIsZero':
    '{columns} {count, plural, one {has dashes but never holds} other {have dashes but never hold}} 0, so a dash may mean zero. Dashes count as missing.',
  'note.belowLimit':
    '{count, plural, one {# value is} other {# values are}} below a detection limit in {columns}, and not read as {count, plural, one {a number} other {numbers}}. A column with many is kept as a label. These are the lowest values, so dropping their rows or filling them with the mean biases the result. Half the limit is a common substitute.',
  'note.belowUnknownLimit':
    '{count, plural, one {# value in {columns} seems} other {# values in {columns} seem}} to be below a detection limit that is not given, and cannot be halved. Leaving out the lowest values biases the result. Give the word a number, or count such values as missing.',
  'note.belowLimitHalved':
    '{count, plural, one {# value below a detection limit was} other {# values below a detection limit were}} read as half the limit, in {columns}.',
  'note.belowLimitMissing':
    '{count, plural, one {# value below a detection limit counts} other {# values below a detection limit count}} as missing, in {columns}.',
  'note.ratingsInWords':
    '{columns} {count, plural, one {holds a rating scale in words, so it is} other {hold a rating scale in words, so they are}} not in the fit. The words can be read as numbers: {scale}.',
  'note.answersInWords':
    '{columns} {count, plural, one {holds answers in words, so it is} other {hold answers in words, so they are}} not in the fit. If the words have an order, give each a number.',
  'note.wordsCoded': 'Words were read as the numbers given for them, in {columns}.',
  'note.numbersNotCoded':
    'Only words can be given a number, so the codes for {numbers} were not used.',
  'note.squareMatrix':
    'The table looks like a {kind, select, correlation {correlation matrix: square and symmetric, with ones} covariance {covariance matrix: square and symmetric, with variances} other {distance matrix: square and symmetric, with zeros}} on the diagonal. Scree takes its rows for samples, so this is not the PCA of the data behind it. Open the raw rows instead.',
  'note.mixedUnits':
    '{columns} {count, plural, one {mixes units, so it is kept as a label} other {mix units, so they are kept as labels}}. Nothing is converted: give each column one unit in the file.',
  'note.unitsTakenOff': 'In {columns}, the numbers were read without the unit that follows them.',
  'note.shortenedNumbers':
    'In {columns}, endings such as K, M and B were read as thousands, millions and billions.',
  'note.bookkeeping':
    '{columns} {count, plural, one {is a survey platform’s own record and no answer, so it is kept as a label} other {are a survey platform’s own records and no answers, so they are kept as labels}}.',
  'note.rankColumn':
    '{columns} {count, plural, one {ranks the rows, so it is kept as a label} other {rank the rows, so they are kept as labels}}.',
  'note.maybeCoordinates':
    '{columns} {count, plural, one {is a feature, but looks like a coordinate. Should it be a label?} other {are features, but look like coordinates. Should they be labels?}}',

  'remedy.useAsFeature': 'Use as a feature',
  'remedy.keepAsLabel': 'Keep as a label',
  'remedy.ignore': 'Leave out of the export',
  'remedy.countAsMissing': 'Count as missing',
  'remedy.useDecimalComma': 'Read with decimal commas',
  'remedy.useDecimalPoint': 'Read with decimal points',
  'remedy.readAsZero': 'Read dashes as 0',
  'remedy.useHalfLimit': 'Use half the limit',
  'remedy.useScale': 'Read as these numbers',
  'remedy.codeWords': 'Give the words numbers…',
  'remedy.seeCodes': 'See or change the numbers…',
  'problem.onlyWords':
    'There is no feature, because the answers in {columns} are words. Give the words numbers, or export the survey with numeric values.',
  'problem.otherUnit':
    '“{column}” is in {unit} here, but had {trained, select, none {no unit} other {the unit {trained}}} when the model was made. Nothing is converted: write its numbers as they were written then.',
  'problem.noNumericColumn':
    'The table has no numeric column. Check the separator, the decimal mark and the header row.',
  'problem.noFeatures':
    'No numeric column is left as a feature. Make one or more of these a feature: {columns}.',
  'problem.notNumeric': '“{column}” holds text, not numbers, so it cannot be a feature.',
  'data.columns': 'Columns',
  'data.roleCounts':
    '{feature, plural, one {# feature} other {# features}} · {label, plural, one {# label} other {# labels}} · {ignored, number}\u00a0ignored',
  'data.search': 'Search the columns',
  'data.noMatch': 'No column has “{query}” in its name.',
  'data.selectAll': 'Select all that are listed',
  'data.select': 'Select {name}',
  'data.selectHint': 'Shift-click selects a range',
  'data.bulk.selected': 'Set {count, number} selected to',
  'data.bulk.found': 'Set {count, number} found to',
  'data.bulk.all': 'Set all {count, number} to',
  'data.bulk.name': 'Set the role of these columns',
  'data.bulk.skipped':
    '{count, plural, one {# column has too few different numbers to be a feature, so it keeps its role} other {# columns have too few different numbers to be features, so they keep their roles}}.',
  'data.roleOf': 'Role of {name}',
  'data.roleHint.feature': 'A feature enters the analysis',
  'data.roleHint.label': 'A label is copied to the export as typed',
  'data.roleHint.ignored': 'An ignored column is left out of the analysis and the reduced table',
  'data.columnFacts':
    '{content, select, numbers {Numbers} text {Text} other {Empty}} · {missing, number} missing',
  'data.columnKeys': 'The up and down arrows go to other columns, and Space selects one.',
  'data.histogram.name': 'Histogram of {name}',
  'data.histogram.about': 'A value on the border between two bins counts in the higher one.',
  'data.histogram.from': 'From',
  'data.histogram.to': 'To',
  'data.histogram.rows': 'Rows',
  'data.histogram': 'Values from {min, number, ::@####} to {max, number, ::@####}',

  'words.title': 'Words as numbers',
  'words.open': 'Words as numbers…',
  'words.openFor': 'Give numbers to the words of {name}',
  'words.count': '{count, plural, one {# word} other {# words}}',
  'words.column': 'Words of',
  'words.word': 'Word',
  'words.cells': 'Cells',
  'words.number': 'Number',
  'words.missing': 'Missing',
  'words.numberFor': 'Number for {word}',
  'words.missingFor': 'Count {word} as missing',
  'words.proposed':
    'The numbers follow the usual order of this scale. Check them against your questionnaire.',
  'words.blank': 'A word without a number stays a word.',
  'words.countedIn': 'Cells are counted in all {count, number} columns that have these answers.',
  'words.others': 'Numbers given to other words',
  'words.reach':
    '{count, plural, =0 {No column has a word with a number.} one {The numbers apply to # column: {columns}.} other {The numbers apply to # columns: {columns}.}}',
  'words.notNumber': '“{typed}” is not a number.',
  'words.clear': 'Clear all numbers',
  'words.apply': 'Apply',
} as const;
