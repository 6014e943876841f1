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
  'note.moreMixedSigns': 'Percent or currency signs are also mixed in {columns}.',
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

  'remedy.useAsFeature': 'Use as a feature',
  'remedy.keepAsLabel': 'Keep as a label',
  'remedy.ignore': 'Leave out of the export',
  'remedy.countAsMissing': 'Count as missing',
  'remedy.useDecimalComma': 'Read with decimal commas',
  'remedy.useDecimalPoint': 'Read with decimal points',
  'problem.noNumericColumn':
    'The table has no numeric column. Check the separator, the decimal mark and the header row.',
  'problem.noFeatures':
    'No numeric column is left as a feature. Make one or more of these a feature: {columns}.',
  'problem.notNumeric': '“{column}” holds text, not numbers, so it cannot be a feature.',
  'data.columns': 'Columns',
  'data.roleCounts':
    '{feature, plural, one {# feature} other {# features}} · {label, plural, one {# label} other {# labels}} · {ignored, number} ignored',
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
  'data.roleHint.label': 'A label is carried through to the export as typed',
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
} as const;
