export const reshaping = {
  'problem.tooManyRowsToTranspose':
    'Transposed, the table would have more than the limit of {limit, number} columns.',
  'data.transpose': 'Swap rows and columns',

  'flag.join': 'add the columns of a second table as labels',
  'flag.on': 'the key of --join: NAME or OURS=THEIRS (default: the columns that match)',
  'note.joined':
    '{count, plural, one {The label {items} was} other {The labels {items} were}} added from {file}, by matching its “{theirs}” with the table’s column “{ours}”.',
  'note.unmatchedRows':
    '{count, plural, one {# row has} other {# rows have}} no match in {file}: {items}. {count, plural, one {It keeps its place} other {They keep their places}}, with the added labels empty.',
  'note.looseKeys':
    '{count, plural, one {# key is} other {# keys are}} written otherwise in {file}, and matched in spite of letter case, spaces or zeros: {items}.',
  'note.unusedSheetRows':
    '{count, plural, one {# row of {file} matches} other {# rows of {file} match}} no row of the table: {items}.',
  'note.joinedNamesChanged':
    'Names in {file} that the table has already were made distinct: {items}.',
  'note.inJoinedFile': 'In {file}: {said}',
  'note.keyWithoutJoin': '--on has no effect without --join.',
  'problem.inJoinedFile': 'The table to join, {file}, cannot be read. {said}',
  'problem.joinedTooLarge':
    'It is held whole, and has more than the limit of {rows, number} rows or {cells, number} cells.',
  'problem.noOwnKey': 'The table has no column “{column}” to join on. Its columns are {columns}.',
  'problem.noJoinedKey': '{file} has no column “{column}” to join on. Its columns are {columns}.',
  'problem.noKeyMatches':
    'No column of {file} ({theirs}) shares its values with a label of the table ({ours}). If the samples are in columns, swap rows and columns. Otherwise choose the key.',
  'problem.noLabelToJoinOn':
    'The table has no label by which to match the rows of {file}. If the samples are in columns, swap rows and columns. Otherwise choose the key.',
  'problem.severalKeysMatch':
    'Several columns could tie {file} to the table: {keys}. Choose one as the key.',
  'problem.noRowMatches':
    'No row matches: “{ours}” holds keys such as “{ourKey}”, and “{theirs}” in {file} keys such as “{theirKey}”. Choose another key.',
  'problem.repeatedKey':
    'The key “{key}” is repeated in “{column}” of {file}, in {places}. Keep one row for each key, or choose another key.',
  'problem.nothingToJoin': '{file} has no column to add besides its key, “{theirs}”.',

  'flag.pivot': 'make a long table wide: the column of names, and that of values',
  'flag.annotations': 'the columns that --transpose or --pivot leaves out (default: guessed)',
  'cli.needsTwoColumns': 'Give two columns: that of the names, a comma, and that of the values.',
  'remedy.transpose': 'Swap rows and columns',
  'remedy.pivot': 'Make it wide',
  'remedy.useAsSamples': 'Take every column as a sample',
  'remedy.identifyRows': 'Keep every column',
  'remedy.leaveColumnOut': 'Leave the column out',
  'reshape.wouldGive':
    'Swapping rows and columns would give {rows, number} rows and {features, number} features: {first}.',
  'note.axisInRows':
    '“{column}” is {order, select, even {an evenly spaced axis} other {an axis}} and not a measurement, so the samples seem to be in columns. {outcome}',
  'note.replicatesInColumns':
    'The samples seem to be in columns: the columns look like replicates, and “{column}” like the names of what was measured. As it is, PC1 may show little but the size of each row. {outcome}',
  'note.groupsInRow':
    'The samples seem to be in columns, since {place} holds groups ({groups}) and no measurements. {outcome}',
  'note.axisNamesFeatures': '“{column}” is an axis, so it names the features and is no sample.',
  'note.annotationColumns':
    '{count, plural, one {The column {columns} describes the features, so it is no sample and is} other {The columns {columns} describe the features, so they are no samples and are}} left out.',
  'note.codedGroups':
    '{columns} {count, plural, one {holds codes of groups, so it is a label} other {hold codes of groups, so they are labels}}.',
  'note.annotationsWithoutReshaping': '--annotations has no effect without --transpose or --pivot.',
  'note.looksLong':
    '{features, plural, one {There is only one feature, so the PCA says nothing. } other {}}The table looks long: “{values}” holds the values of different things, and it needs one column for each “{names}”, such as {first}.',
  'note.pivoted':
    'The table was made wide: {count, plural, one {# column} other {# columns}} of “{values}”, one for each “{names}”, and {rows, plural, one {# row} other {# rows}}, told apart by {identifiers}.{gaps, plural, =0 {} one { # pair is absent, and counts as missing.} other { # pairs are absent, and count as missing.}} Later notes count the rows of the wide table.',
  'note.leftOutOfPivot':
    '{columns} {count, plural, one {is} other {are}} left out of the wide table, for only describing the names or single values, or numbering the lines.',
  'note.splitsRows':
    '“{column}” differs among values that seem to belong to one row, so it splits rows and leaves gaps.',
  'problem.noSamplesLeft':
    'No column is left to be a sample. Name fewer annotation columns, or do not swap rows and columns.',
  'problem.columnOfFile':
    '{columns} {count, plural, one {is a column} other {are columns}} of the file, and not of the reshaped table. To leave {count, plural, one {it} other {them}} out before reshaping, give {flags}',
  'problem.pivotOnOneColumn':
    '“{names}” cannot hold both the names and the values. Choose two columns.',
  'problem.noValuesToPivot':
    '“{values}” holds no numbers. Choose the column of names first, and then that of values.',
  'problem.nothingIdentifiesRows':
    'Besides “{names}” and “{values}”, no column says which row a value belongs to. Add one, such as the sample’s name.',
  'problem.repeatedPair':
    '“{row}” has more than one value for “{name}”, in {places}. Remove one, or add a column that tells them apart.',
  'problem.tooLongToPivot':
    'A long table is held whole, and this one has more than the limit of {rows, number} rows or {cells, number} cells.',
  'problem.tooManyNamesToPivot':
    'Made wide, the table would have more than the limit of {limit, number} columns.',
  'problem.pivotTooLarge':
    'Made wide, the table would have {rows, number} rows and {count, number} columns, which is more than the limit of {limit, number} cells. Leave out the columns that do not identify a row.',

  'reshape.title': 'Shape and labels',
  'reshape.pivot': 'Make a long table wide',
  'reshape.pivot.names': 'Names from',
  'reshape.pivot.values': 'Values from',
  'reshape.choose': 'Choose…',
  'reshape.corner': 'Swapped, the table would begin',
  'reshape.annotations': 'Annotation columns',
  'reshape.annotationCount': 'Annotation columns ({count, number})…',
  'reshape.annotationsHint':
    'Tick the columns of the file that describe the features, such as a gene’s position or a unit. They are left out before the table is reshaped.',
  'reshape.annotationsGuess': 'Let Scree guess',
  'reshape.annotationsTake': 'Use these',
  'reshape.join': 'Add labels from a file…',
  'reshape.joinHint': 'Join a second table, such as a sample sheet, by a column that both have',
  'reshape.joined': 'Labels from {file}',
  'reshape.joinOther': 'Choose another file',
  'reshape.ourKey': 'Key here',
  'reshape.theirKey': 'Key there',
  'reshape.unjoin': 'Remove the joined labels',
  'report.data.pivoted':
    'The long table was made wide, with a column of “{values}” for each “{names}”.',
  'report.data.joined': 'Labels joined from',
  'report.data.key': 'Key of the join',
  'report.data.noRowNames': 'The first column does not name the rows',
  'report.data.hiddenSkipped': 'Hidden rows were left out',
  'report.data.readAs': 'Words read as numbers',
  'report.data.belowLimit': 'Below a detection limit',
  'report.data.belowLimit.missing': 'Missing',
  'report.data.belowLimit.half': 'Half the limit',
} as const;
