import { sightingParams } from '#shared/table/columns/cell-notes';
import { detectorOf } from '#shared/table/detect/evidence/detector';
import { tableStart } from '#shared/table/detect/evidence/table-start';
import { warningNote } from '#shared/table/note';
import { isNumber } from '#shared/table/parse/read-number';
import { addSighting, noSightings } from '#shared/table/parse/sightings';
import { utf8Decoder } from '#shared/table/parse/utf8';
import type { Delimiter } from '#shared/table/settings';
import { CELLS, tabsFor } from './aligned-columns';
import { cellsByPosition, fixedWidths } from './fixed-width';
import type { TextHead } from './text-detector';

/** One space before a whole number, as in "Site 4", or before three digits, as in "12 500". */
const MAY_BE_ONE_CELL = /\p{L}\S* \d+(?!\S)|(?<!\S)\d{1,3} \d{3}(?!\d)/u;
/** Where all rows are like this and have a cell more than the header, the same doubt arises. */
const NAME_OR_THOUSANDS = /^\p{L}+ \d+ | \d{1,3} \d{3}(?: |$)/u;
const WIDE_GAP = /\S(?: {2}|\t| \t)|\S $/;

/** Lines in which one space divides two cells while wider gaps divide others, and positions do not tell. */
export const narrowGaps = detectorOf<TextHead & { delimiter: Delimiter }>('delimiter')(({
  head,
  table,
  delimiter,
  options,
}) => {
  if (delimiter !== 'spaces') return;
  const text = utf8Decoder.decode(table);
  const widths = fixedWidths(text, CELLS.spaces);
  const lines = text.split(/\r\n?|\n/);
  const tabbed = tabsFor('spaces', text)(text).split(/\r\n?|\n/);
  const isData = (cells: string[]) => cells.filter(isNumber).length >= cells.length / 2;
  const areAllPadded = lines.every((line) => !/\d$/.test(line));
  const { line: first } = tableStart(head, options.headerRow);
  const [header, ...rows] = lines.filter(Boolean).map((line) => line.split(' '));
  const isCellTooMany = rows.every(
    (cells) => cells.length === header.length + 1 && NAME_OR_THOUSANDS.test(cells.join(' ')),
  );
  const doubts = noSightings();
  lines.forEach((line, index) => {
    if (first + index < (options.firstRow ?? 0)) return;
    const bare = (areAllPadded ? line.trimEnd() : line).replace(/"[^"]*"/g, '_');
    if (!MAY_BE_ONE_CELL.test(bare) || !(isCellTooMany || WIDE_GAP.test(bare))) return;
    const placed = widths && cellsByPosition(line, CELLS.spaces, widths)?.join('\t');
    if (placed !== tabbed[index] && isData(tabbed[index].split('\t')))
      addSighting(doubts, first + index, line.trim());
  });
  const params = sightingParams(doubts, { unit: 'line', offset: 0 });
  const remedy = { label: 'wideSpaces', reading: { delimiter: 'aligned' } } as const;
  return (
    doubts.count > 0 && {
      notes: [warningNote('narrowGaps', params, isCellTooMany ? undefined : remedy)],
    }
  );
});
