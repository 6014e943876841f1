// The title and the captions of a file. On screen they are part of the page.
import type { Figure } from '#shared/charts/figure';
import type { Palette } from '#shared/charts/palette';
import { cutToFit, FONT_SIZE, wrap } from '#shared/charts/text-width';
import type { Mark, Point, TextMark } from './marks';

/** Round the whole of a file. */
export const MARGIN = 12;
export const ROW_HEIGHT = 17;
const TITLE = { size: 14, line: 18, gap: 6, boldness: 1.08 };
/** A name in a title or a caption may be a cell of a megabyte. */
const MOST_LINES = { title: 4, captions: 20 };

/** A part of a sheet, which is measured first, and put in its place once that is known. */
export interface Block {
  height: number;
  marksAt: (corner: Point) => Mark[];
}

export function mutedText(text: string, x: number, y: number, palette: Palette): TextMark {
  return { kind: 'text', text, x, y, anchor: 'start', colour: palette.muted };
}

export function titleBlock({ title }: Figure, width: number, palette: Palette): Block {
  const lines = linesOf(title, width / TITLE.boldness, MOST_LINES.title, TITLE.size);
  const look = { size: TITLE.size, bold: true, colour: palette.ink };
  return {
    height: lines.length > 0 ? lines.length * TITLE.line + TITLE.gap : 0,
    marksAt: ({ x, y }) =>
      lines.map((text, line) => ({
        ...mutedText(text, x, y + (line + 0.5) * TITLE.line, palette),
        ...look,
      })),
  };
}

export function captionBlock({ captions = [] }: Figure, width: number, palette: Palette): Block {
  // Each starts a line, since some have no full stop.
  const lines = captions.flatMap((caption) => linesOf(caption || '', width, MOST_LINES.captions));
  return {
    height: lines.length * ROW_HEIGHT,
    marksAt: ({ x, y }) =>
      lines.map((text, line) => mutedText(text, x, y + (line + 0.75) * ROW_HEIGHT, palette)),
  };
}

function linesOf(text: string, room: number, most: number, size = FONT_SIZE): string[] {
  return wrap(cutToFit(text, (most * room * FONT_SIZE) / size), room, size);
}
