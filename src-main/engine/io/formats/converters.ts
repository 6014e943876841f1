// Reads and writes every form but UTF-8 text. Import it with import(): it is built apart.
export { decode, guessEncoding } from './encoding';
export { gunzip } from './gunzip';
export { parquetLines } from './parquet';
export { openWorkbook } from './workbook';
export { parquetChunks } from './write-parquet';
