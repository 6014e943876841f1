import { sightingParams } from '#shared/table/columns/cell-notes';
import { detectorOf } from '#shared/table/detect/evidence/detector';
import { tableStart } from '#shared/table/detect/evidence/table-start';
import { warningNote, type Note } from '#shared/table/note';
import { isNumber } from '#shared/table/parse/read-number';
import { addSighting, noSightings } from '#shared/table/parse/sightings';
import { utf8Decoder } from '#shared/table/parse/utf8';
import type { Delimiter } from '#shared/table/settings';
import { CELLS, tabsFor } from './aligned-columns';
import { cellsByPosition, fixedWidths } from './fixed-width';
import { numberedNameTest } from './numbered-names';
import type { TextHead } from './text-detector';

/** One space before a whole number, as in "Site 4", or before three digits, as in "12 500". */
const MAY_BE_ONE_CELL = /\p{L}\S* \d+(?!\S)|(?<!\S)\d{1,3} \d{3}(?!\d)/u;
/** Where all rows are like this and have a cell more than the header, the same doubt arises. */
const NAME_OR_THOUSANDS = /^\p{L}+ \d+ | \d{1,3} \d{3}(?: |$)/u;
const WIDE_GAP = /\S(?: {2}|\t| \t)|\S $/;
const LINE_END = /\r\n?|\n/;

/** It is shown the whole text, some lines at a time, and then asked for its notes. */
interface Watch {
  see(lines: string): void;
  told(): Note[];
}

/** Lines in which a single space may lie within a cell, and positions do not tell. */
export const narrowGaps = detectorOf<TextHead & { delimiter: Delimiter }, Watch>('delimiter')(({
  head,
  table,
  delimiter,
  options,
}) => {
  if (delimiter !== 'spaces') return;
  const text = utf8Decoder.decode(table);
  const widths = fixedWidths(text, CELLS.spaces);
  const toTabs = tabsFor('spaces', text);
  const firstLines = text.split(LINE_END).filter(Boolean);
  const isData = (cells: string[]) => cells.filter(isNumber).length >= cells.length / 2;
  const areAllPadded = firstLines.every((line) => !/\d$/.test(line));
  const [header, ...rows] = firstLines.map((line) => line.split(' '));
  const isCellTooMany = rows.every(
    (cells) => cells.length === header.length + 1 && NAME_OR_THOUSANDS.test(cells.join(' ')),
  );
  const isNumberedName = numberedNameTest(firstLines);
  const { firstRow = tableStart(head, options.headerRow).line, lastRow = Infinity } = options;
  const doubts = noSightings();
  let hasWideGaps = false;
  let nextLine = 1;

  function look(line: string, at: number) {
    if (at < firstRow || at > lastRow) return;
    const bare = (areAllPadded ? line.trimEnd() : line).replace(/"[^"]*"/g, '_');
    const isWide = WIDE_GAP.test(bare);
    if (!(isCellTooMany || isWide ? MAY_BE_ONE_CELL.test(bare) : isNumberedName(bare))) return;
    const tabbed = toTabs(line);
    const placed = widths && cellsByPosition(line, CELLS.spaces, widths)?.join('\t');
    if (placed === tabbed || !isData(tabbed.split('\t'))) return;
    addSighting(doubts, at, line.trim());
    hasWideGaps ||= isWide;
  }

  return {
    see(some) {
      const lines = some.split(LINE_END);
      lines.forEach((line, index) => {
        look(line, nextLine + index);
      });
      nextLine += lines.length - 1;
    },
    told() {
      const params = sightingParams(doubts, { unit: 'line', offset: 0 });
      const remedy = { label: 'wideSpaces', reading: { delimiter: 'aligned' } } as const;
      return doubts.count > 0
        ? [warningNote('narrowGaps', params, hasWideGaps ? remedy : undefined)]
        : [];
    },
  };
});
