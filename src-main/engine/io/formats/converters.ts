// Reads and writes every form but UTF-8 text. Import it with import(): it is built apart.
import type { Reading } from '#engine/io/source/reading';
import { readZip } from './archive';
import { arffLines } from './arff';
import { gunzip } from './gunzip';
import { npyLines } from './npy';
import { readParquet } from './parquet';
import { readSheet } from './read-sheet';
import { spssLines } from './spss';
import { stataLines } from './stata';
import { xlsSheets } from './xls';

export { decode, guessEncoding } from './encoding';
export { parquetChunks } from './write-parquet';
export { workbookChunks } from './write-workbook';

const LINES = {
  spss: spssLines,
  stata: stataLines,
  numpy: npyLines,
  arff: arffLines,
};

export type Packing = keyof typeof LINES | 'parquet' | 'gzip' | 'zip' | 'xls';

/** Replaces the reading's source with its table, or with the file that is packed in it. */
export async function convert(reading: Reading, form: Packing, mostBytes: number): Promise<void> {
  const { source, work, preview } = reading;
  if (form === 'gzip') return reading.convert(gunzip(source, work, mostBytes));
  if (form === 'zip') return readZip(reading, mostBytes);
  if (form === 'xls') return readSheet(reading, xlsSheets(source));
  Object.assign(preview, { form, hasSchema: true });
  return form === 'parquet' ? readParquet(reading) : reading.convert(LINES[form](reading));
}
