import type { Figure } from '#shared/charts/figure';
import { KEY_WIDTH, legendEntries, RAMP_SIZE, rampEnds } from '#shared/charts/legend';
import type { Palette } from '#shared/charts/palette';
import { shadesOf } from '#shared/charts/ramp';
import { shortNames } from '#shared/charts/short-names';
import { cutToFit, FONT_SIZE, textWidth, wrap } from '#shared/charts/text-width';
import { at, type Mark, type TextMark } from './marks';

/** Round the whole of a file. */
export const MARGIN = 12;
const TITLE = { size: 14, line: 18, gap: 6, boldness: 1.04 };
/** A name in a title or a caption may be a cell of a megabyte. */
const MOST_LINES = { title: 4, captions: 20 };
const ROW_HEIGHT = 17;
const GAP = { key: 4, entry: 14 };
const LONGEST_NAME = 420;

function mutedText(text: string, x: number, y: number, palette: Palette): TextMark {
  return { kind: 'text', text, x, y, anchor: 'start', colour: palette.muted };
}

/** The title and the legend of a file. On screen they are part of the page. */
export function headingMarks(figure: Figure, width: number, palette: Palette) {
  const marks: Mark[] = [];
  const write = (text: string, x: number, y: number, look = {}) =>
    marks.push({ ...mutedText(text, x, y, palette), ...look });
  let height = MARGIN;
  for (const line of linesOf(figure.title, width / TITLE.boldness, MOST_LINES.title, TITLE.size)) {
    write(line, MARGIN, height + TITLE.line / 2, {
      size: TITLE.size,
      bold: true,
      colour: palette.ink,
    });
    height += TITLE.line;
  }
  if (figure.title) height += TITLE.gap;

  let used = Infinity;
  const takeRoom = (length: number) => {
    if (used + length > width) [used, height] = [0, height + ROW_HEIGHT];
    const place = { x: MARGIN + used, y: height - ROW_HEIGHT / 2 };
    used += length + GAP.entry;
    return place;
  };
  const entries = legendEntries(figure);
  const short = shortNames(
    entries.map(({ name }) => name),
    Math.min(LONGEST_NAME, width - KEY_WIDTH - GAP.key),
  );
  for (const { name, colour, key } of entries) {
    const text = short(name);
    const { x, y } = takeRoom(KEY_WIDTH + GAP.key + textWidth(text));
    marks.push({ kind: 'path', d: `M${at(x + KEY_WIDTH / 2, y)}${key}`, fill: palette[colour] });
    write(text, x + KEY_WIDTH + GAP.key, y);
  }
  if (figure.legend && figure.ramp) {
    const [least, most] = rampEnds(figure.ramp);
    const scale = textWidth(least + most) + RAMP_SIZE.width + 2 * GAP.key;
    const title = cutToFit(figure.ramp.title, Math.max(width - scale - GAP.entry, 0));
    const lead = title ? textWidth(title) + GAP.entry : 0;
    const { x, y } = takeRoom(lead + scale);
    const left = x + lead + textWidth(least) + GAP.key;
    const colours = shadesOf(figure, palette);
    const edges = [...colours, ''].map((_, i) => left + (i * RAMP_SIZE.width) / colours.length);
    if (title) write(title, x, y);
    write(least, left - GAP.key, y, { anchor: 'end' });
    const half = RAMP_SIZE.height / 2;
    marks.push({ kind: 'grid', x: edges, y: [y - half, y + half], colours });
    write(most, left + RAMP_SIZE.width + GAP.key, y);
  }
  return { marks, bottom: marks.length > 0 ? height + GAP.key : MARGIN };
}

/** The captions of a file, which stand under its chart. */
export function captionMarks(
  { captions = [] }: Figure,
  width: number,
  top: number,
  palette: Palette,
) {
  // Each starts a line, since some have no full stop.
  const lines = captions.flatMap((caption) => linesOf(caption || '', width, MOST_LINES.captions));
  const marks = lines.map((text, line) =>
    mutedText(text, MARGIN, top + (line + 0.75) * ROW_HEIGHT, palette),
  );
  return { marks, bottom: top + lines.length * ROW_HEIGHT };
}

function linesOf(text: string, room: number, most: number, size = FONT_SIZE): string[] {
  return wrap(cutToFit(text, (most * room * FONT_SIZE) / size), room, size);
}
