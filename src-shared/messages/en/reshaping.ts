export const reshaping = {
  'problem.tooManyRowsToTranspose':
    'Transposed, the table would have more than the limit of {limit, number} columns.',
  'data.transpose': 'Swap rows and columns',

  'flag.join': 'add the columns of a second table as labels',
  'flag.on': 'the key of --join: NAME or OURS=THEIRS (default: the columns that match)',
  'note.joined':
    '{count, plural, one {The label {items} was} other {The labels {items} were}} added from {file}, by matching its “{theirs}” with “{ours}”.',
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
  'problem.sheetTooLarge':
    'It is held whole, and has more than the limit of {rows, number} rows or {cells, number} cells.',
  'problem.noOwnKey': 'The table has no column “{column}” to join on. Its columns are {columns}.',
  'problem.noJoinedKey': '{file} has no column “{column}” to join on. Its columns are {columns}.',
  'problem.noKeyMatches':
    'No column of {file} ({theirs}) shares its values with a label of the table ({ours}). If the samples are in columns, swap rows and columns (--transpose). Otherwise choose the key (--on OURS=THEIRS).',
  'problem.noLabelToJoinOn':
    'The table has no label by which to match the rows of {file}. If the samples are in columns, swap rows and columns (--transpose). Otherwise choose the key (--on OURS=THEIRS).',
  'problem.severalKeysMatch':
    'Several columns could tie {file} to the table: {keys}. Choose one as the key (--on).',
  'problem.noRowMatches':
    'No row matches: “{ours}” holds keys such as “{ourKey}”, and “{theirs}” in {file} keys such as “{theirKey}”. Choose another key (--on).',
  'problem.repeatedKey':
    'The key “{key}” is repeated in “{column}” of {file}, in {places}. Keep one row for each key, or choose another key (--on).',
  'problem.nothingToJoin': '{file} has no column to add besides its key, “{theirs}”.',
} as const;
