import type { Layout } from '#shared/table/detect/evidence/layout';
import { isRagged } from '#shared/table/parse/records';
import { footerDetector } from './footer-detector';

const NOTE_OPENING =
  /^(?:[#*©†‡§!¹²³⁰-⁹ᵃ-ᶻ①-⑳※]|[([]?(?:\d\d?|[a-z])[)\]]|n ?= ?\d|[-=_]{4}|\/\/|```|(?:data )?(?:sources?|notes?|quelle|fuente|fonte)\b|注|(?:数据|资料)?来源)/i;

const isMarked = (cell: string) => NOTE_OPENING.test(cell.trim()) || /\p{L}[:：]/u.test(cell);

/** Unlike the first cells of the first data rows: far longer, or with a note's opening or a colon. */
export const markedNote = footerDetector(({ row: { cells }, layout }) => {
  const { longest, areMarked } = usualOpeningsOf(layout);
  const opening = cells.at(layout.margin) || cells[0];
  const isNote = opening.length > 2 * longest || (isMarked(opening) && !areMarked);
  return isNote && { isNote, despiteNumbers: isRagged(cells, layout.format.columns) };
});

/** Kept, since a text without numbers has every row of its last block held against them. */
const usualOpenings = new WeakMap<Layout, { longest: number; areMarked: boolean }>();

function usualOpeningsOf(layout: Layout) {
  let usual = usualOpenings.get(layout);
  if (!usual) {
    const cells = layout.firstRows
      .filter(({ kinds }) => kinds.some((kind, at) => kind === 'number' && layout.numeric[at]))
      .map((row) => row.cells[layout.margin]);
    const longest = Math.max(20, ...cells.map((cell) => cell.length));
    usualOpenings.set(layout, (usual = { longest, areMarked: cells.some(isMarked) }));
  }
  return usual;
}
