export const formats = {
  'note.sheetChosen':
    'The workbook has {count} sheets. “{sheet}” was read: the first that holds a table.',
  'note.memberChosen':
    'The archive has {count} files that may be tables. “{sheet}” was read: the largest that is named like one.',
  'note.hiddenRows':
    '{count, plural, one {# row is hidden in the sheet, by a filter or by hand. It was} other {# rows are hidden in the sheet, by a filter or by hand. They were}} read like the others.',
  'note.hiddenRowsSkipped':
    '{count, plural, one {# row that is hidden in the sheet was} other {# rows that are hidden in the sheet were}} left out.',
  'remedy.skipHiddenRows': 'Leave out hidden rows',
  'note.userMissing':
    '{count, plural, one {# value} other {# values}} in {columns} {count, plural, one {is a code that the file declares missing, so it counts} other {are codes that the file declares missing, so they count}} as missing.',
  'note.weightsIgnored':
    'The file gives its rows weights{column, select, none {} other {, in “{column}”}}. Scree counts every row once.',
  'note.declaredLabel':
    'The file declares {columns} to hold categories or text, so {count, plural, one {it is kept as a label} other {they are kept as labels}}.',
  'problem.binaryFile':
    'This is a binary file, not a table of text. Scree opens CSV and similar text, .xlsx, .xls, .ods, SPSS .sav, Stata .dta, Parquet, NumPy .npy and ARFF, also in zip or gzip. If it is UTF-16 text, choose the encoding UTF-16LE or UTF-16BE.',
  'problem.markupFile':
    'This is {form, select, json {JSON} other {a web page or XML}}, whatever its name says, and Scree does not read that. Save the table as .xlsx or CSV.',
  'problem.lockedWorkbook': 'This workbook has a password. Save it without one, or as CSV.',
  'problem.otherArchive':
    'This is a zip or gzip archive, but Scree finds no table in it. Unpack it, or save the table as .xlsx or CSV.',
  'problem.lockedMember':
    '“{name}” in this archive has a password, or is compressed in a way that Scree does not read. Unpack it first.',
  'problem.damagedFile':
    'This {form, select, gzip {gzip file} zip {zip archive or workbook} parquet {Parquet file} spss {SPSS file} stata {Stata file} numpy {NumPy file} arff {ARFF file} xls {.xls workbook} other {workbook}} is damaged or cut short ({detail}). Save or download it again.',
  'problem.pickleFile':
    'This is a Python pickle, which Scree does not open, because a pickle can run code. Save the table with numpy.save, or as Parquet or CSV.',
  'problem.arrayType':
    'This NumPy array holds {type, select, O {Python objects} records {records} other {values of the type {type}}}, and Scree reads arrays of real numbers. Convert it with astype(float), or save the table as Parquet or CSV.',
  'problem.arrayShape':
    'This NumPy array has {count, plural, one {# dimension} other {# dimensions}}, with the shape ({shape}), and a table has two. Reshape it to one row for each sample and one column for each feature.',
  'problem.stataVersion':
    'This Stata file has the format {version}, and Scree reads 110 to 119. Save it with saveold, or as CSV.',
  'problem.arffLine':
    'Line {line, number} of this ARFF file cannot be read. An attribute must be numeric, nominal, string or date, a row must have a value for each attribute, and every quote must be closed.',
  'problem.unknownSheet': 'There is no sheet “{sheet}”. The sheets are: {sheets}.',
  'problem.rowGroupTooLarge':
    'A row group of this Parquet file has more than the limit of {limit, number} cells. Save it with smaller row groups.',
  'problem.workbookTooLarge':
    'This workbook unpacks to more than the limit of 1 GB. Save the sheet as CSV.',
  'problem.sheetTooLarge':
    'The sheet “{sheet}” reaches to cell {cell}, which makes more than the limit of {limit, number} cells. Delete any stray cells far from the table, or save the sheet as CSV.',
  'problem.gzipTooLarge':
    'This compressed file unpacks to over {ratio} times its size and to more than the limit of 1 GB. If it really is a table, unpack it first.',

  'problem.noSheets': 'A sheet was named, but this file is not a workbook.',
} as const;
