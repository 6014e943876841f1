import { findLayout } from '#shared/table/detect/find-layout';
import type { ReadingOptions } from '#shared/table/settings';
import { GRID_SYNTAX } from '#engine/io/formats/grid-text';
import { readHead } from '#engine/io/read/head';
import type { Scanned } from '#engine/io/read/scan-rows';
import { scanWithRightMarks } from '#engine/io/read/scan-with-marks';
import type { Reading } from '#engine/io/source/reading';

/** These say where the table lies in the user's file, and nothing of a text that is made from it. */
const NO_LAYOUT = {
  lastRow: undefined,
  quotes: undefined,
  rowNames: undefined,
  keepEmptyRows: undefined,
  footerRows: 0,
  keepRepeatedHeaders: true,
} satisfies ReadingOptions;

/** Puts these lines in the place of the file, and reads every one from `firstRow` on as a row. */
export async function rewrite(
  reading: Reading,
  lines: AsyncIterable<string> | Iterable<string>,
  place: { headerRow: number; firstRow: number; hasRowNames: boolean },
): Promise<Omit<Scanned, 'numbering'>> {
  const { headerRow, firstRow, hasRowNames } = place;
  await reading.convert(lines);
  reading.declared.length = 0;
  const options = Object.assign(reading.options, NO_LAYOUT, { headerRow, firstRow });
  const found = findLayout(readHead(reading.source, firstRow), GRID_SYNTAX, options);
  reading.notes.push(...found.notes.filter(({ code }) => code === 'repeatedNames'));
  const format = { ...found.format, keepsEmptyRows: true, headerSigns: undefined };
  const layout = { ...found, hasRowNames, format };
  return { layout, scan: await scanWithRightMarks(reading, layout) };
}
