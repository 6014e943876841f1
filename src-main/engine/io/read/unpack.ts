import { ProblemError } from '#shared/messages/problem';
import { infoNote } from '#shared/table/note';
import { readRange } from '#engine/runtime/blocks/byte-source';
import type { Reading } from './reading';

/** Forms are told by their first bytes, whatever the file is called. Each reader loads on demand. */
export async function unpack(reading: Reading): Promise<void> {
  const { options, preview, work } = reading;
  const opensWith = (signature: string) =>
    readRange(reading.source, 0, signature.length).toString('latin1') === signature;
  const endsWith = (signature: string) =>
    readRange(reading.source, reading.source.size - signature.length, Infinity).toString(
      'latin1',
    ) === signature;

  if (opensWith('\x1f\x8b')) {
    const { gunzip } = await import('#engine/io/formats/converters');
    await reading.convert(gunzip(reading.source, work));
  }
  if (opensWith('\xd0\xcf\x11\xe0')) throw new ProblemError('oldWorkbook');
  if (opensWith('%PDF-')) throw new ProblemError('binaryFile');

  if (opensWith('PK\x03\x04')) {
    work.report('unpacking', null);
    const { openWorkbook } = await import('#engine/io/formats/converters');
    const workbook = await openWorkbook(reading.source, work);
    Object.assign(preview, { form: 'workbook', sheets: workbook.sheets });
    const { sheet, lines } = await workbook.read(options);
    preview.sheet = sheet;
    if (options.sheet === undefined && workbook.sheets.length > 1) {
      reading.notes.push(infoNote('sheetChosen', { sheet, count: workbook.sheets.length }));
    }
    await reading.convert(lines);
  } else if (opensWith('PAR1\x15') || (opensWith('PAR1') && endsWith('PAR1'))) {
    const { parquetLines } = await import('#engine/io/formats/converters');
    await reading.convert(parquetLines(reading.source, work, reading.indexColumns));
    for (const at of reading.indexColumns) reading.declared[at] = { kind: 'index' };
    Object.assign(preview, { form: 'parquet', hasSchema: true });
  }
  if (options.sheet !== undefined && preview.form !== 'workbook')
    throw new ProblemError('noSheets');
}
