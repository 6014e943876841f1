export const problems = {
  'problem.cancelled': 'Cancelled.',
  'problem.superseded': 'A newer request took the place of this one.',
  'problem.badRequest': 'Scree refused a request that it did not understand.',
  'problem.unexpected': 'Something went wrong inside Scree: {detail}',
  'problem.workerStopped':
    'The work stopped part-way, most likely for lack of memory. Close other programs, and try again.',

  'problem.fileMissing': '{path} does not exist. It may have been moved or deleted.',
  'problem.notAFile': '{path} is a folder or a device, not a file.',
  'problem.cannotRead':
    '{path} cannot be read. Check that you may open it, and that no other program has locked it.',
  'problem.sourceChanged': '{path} has changed since it was read. Open it again.',
  'problem.folderMissing':
    'The folder {folder} does not exist, or cannot take new files. Choose another folder.',
  'problem.folderNotWritable': 'You may not write to the folder {folder}. Choose another folder.',
  'problem.fileNotWritable':
    '{path} cannot be written: it is read-only, or open in another program. Close it, or choose another name.',
  'problem.partlyWritten':
    '{path} cannot be written, and {files} already {count, plural, one {holds} other {hold}} the new results, so these files do not belong together. Close the programs that use them, and export again.',
  'problem.diskFull': 'The disk that holds {folder} is full. Free some space, and try again.',
  'problem.fileTooLarge': '{path} would be larger than a file may be there. Choose another disk.',
  'problem.nameTooLong': 'The name {path} is too long. Choose a shorter one.',
  'problem.nameForbidden':
    'Windows does not allow a file to be named “{name}”. Choose another name.',
  'problem.outputFailed':
    '{reason, select, ENOSPC {The disk that takes standard output is full. Free some space, and try again.} other {Standard output could not be written (the system says {reason}).}}',
  'problem.noRoomToUnpack':
    'This table has to be unpacked in the temporary folder {folder}, which is full or cannot be written. Free some space there, and try again.',
  'problem.fileFailed':
    '{path} could not be {action, select, read {read} other {written}} (the system says {reason}).',
  'problem.overwritesInput':
    '{path} is the file being analysed. Choose another name, so that it is not overwritten.',

  'problem.unknownEncoding':
    'Scree does not know the encoding “{encoding}”. Usual ones are UTF-8, UTF-16LE, windows-1252 and GB18030.',
  'problem.cellTooLarge':
    'A cell in line {line} is larger than the limit of 1 MB. A quote may have been left open.',
  'problem.rowTooLarge':
    'Line {line} is longer than the limits of 64 MB for a row and 1 MB for a cell.',
  'problem.tooManyColumns':
    'The table has {columns, number} columns, and the limit is {limit, number}.',
  'problem.tooManyCells':
    'A table that is very wide, transposed or in a workbook is held whole, and this one has more than the limit of {limit, number} cells. Save a part of it.',
  'problem.bothSidesTooLarge':
    'The table has {rows, number} rows and {features, number} features. The limit for the smaller of the two is {limit, number}: choose fewer features.',
  'problem.oneRow': 'The table has only one row of data, and PCA needs at least two.',
  'problem.onlyConstantColumns':
    'Every feature is constant ({columns}), so there is no variance to analyse.',
  'problem.tooFewCompleteRows':
    '{rowsUsed, plural, =0 {None} other {Only one}} of the {rows, number} rows has a value for every feature, and PCA needs two. The most gaps are in {columns}: leave such columns out, or fill the gaps with the mean.',
  'problem.tooFewRowsLeft':
    '{offered, plural, =0 {None} other {Only one}} of the {rows, number} rows is left for the fit, and PCA needs two. Hold out or leave out fewer.',
  'problem.holdoutValueAbsent': 'No row has “{value}” in “{column}”, so none can be held out.',
  'problem.extremeValues':
    'The values of “{column}” are too large or too small to square. Change its units, so that its range lies between 1e-140 and 1e140.',
  'problem.kOutOfRange': 'k is {k}, but it must be from 1 to {maxK}, the rank of this table.',
  'problem.unknownColumn': 'There is no column “{column}”. The columns are {columns}.',
  'problem.columnNamedTwice':
    '“{column}” is given two roles. Name it in only one of --features, --exclude and --ignore.',
  'problem.jsonNeedsFile': '--json and -o - would both write to standard output. Give -o a file.',
} as const;
