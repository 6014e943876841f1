export const formats = {
  'note.sheetChosen':
    'The workbook has {count} sheets. “{sheet}” was read: the first that holds a table.',
  'note.declaredLabel':
    'The file declares {columns} to hold categories or text, so {count, plural, one {it is kept as a label} other {they are kept as labels}}.',
  'problem.binaryFile':
    'This is a binary file, not a table of text. Scree opens CSV and similar text, .xlsx, Parquet and gzip. If it is UTF-16 text, choose the encoding UTF-16LE or UTF-16BE.',
  'problem.markupFile':
    'This is {form, select, json {JSON} other {a web page or XML}}, whatever its name says, and Scree does not read that. Save the table as .xlsx or CSV.',
  'problem.oldWorkbook':
    'This is an old (.xls) or password-protected workbook. Save it as .xlsx without a password, or as CSV.',
  'problem.otherArchive':
    'This is a zip archive, but not an .xlsx workbook. Unpack it, or save the table as .xlsx or CSV.',
  'problem.damagedFile':
    'This {form, select, gzip {gzip file} workbook {workbook} other {Parquet file}} is damaged or cut short ({detail}). Save or download it again.',
  'problem.unknownSheet': 'There is no sheet “{sheet}”. The sheets are: {sheets}.',
  'problem.rowGroupTooLarge':
    'A row group of this Parquet file has more than the limit of {limit, number} cells. Save it with smaller row groups.',
  'problem.workbookTooLarge':
    'This workbook unpacks to more than the limit of 1 GB. Save the sheet as CSV.',
  'problem.sheetTooLarge':
    'The sheet “{sheet}” reaches to cell {cell}, which makes more than the limit of {limit, number} cells. Delete any stray cells far from the table, or save the sheet as CSV.',
  'problem.gzipTooLarge':
    'This gzip file unpacks to over {ratio} times its size and to more than the limit of 1 GB. If it really is a table, unpack it first.',

  'problem.noSheets': 'A sheet was named, but this file is not a workbook.',
} as const;
