import { detectorOf } from '#shared/table/detect/evidence/detector';
import { infoNote } from '#shared/table/note';

const LONGEST_PREAMBLE = 16 * 2 ** 20;

/** The files of the Gene Expression Omnibus mark where their table begins. */
export const seriesMatrix = detectorOf<(size: number) => string, { headerRow: number }>(
  'headerRow',
)((readStart) => {
  if (!/^(?:ï»¿)?"?[!^]/.test(readStart(5))) return;
  const text = readStart(LONGEST_PREAMBLE);
  const mark = text.search(/^"?!\w+_table_begin/m);
  if (mark < 0) return;
  const headerRow = text.slice(0, mark).split(/\r\n?|\n/).length + 1;
  return { headerRow, notes: [infoNote('seriesMatrix', { line: headerRow })] };
});
