// The legend of a file. On screen it is part of the page.
import type { Figure, Ramp } from '#shared/charts/figure';
import { KEY_WIDTH, legendEntries, RAMP_SIZE, rampEnds } from '#shared/charts/legend';
import type { Palette } from '#shared/charts/palette';
import { shadesOf } from '#shared/charts/ramp';
import { shortNames } from '#shared/charts/short-names';
import { cutToFit, textWidth, widest } from '#shared/charts/text-width';
import { at, type Mark, type Point } from './marks';
import { mutedText, ROW_HEIGHT, type Block } from './sheet-texts';

const GAP = { key: 4, entry: 14 };
const LONGEST_NAME = 420;

/** One row high, and placed by the middle of its left edge. */
interface Item {
  width: number;
  marksAt: (place: Point) => Mark[];
}

/** In as many rows as it takes, for above or under a plot. */
export function legendAcross(figure: Figure, room: number, palette: Palette): Block {
  const items = keyItems(figure, room, palette);
  if (figure.legend && figure.ramp)
    items.push(lyingRamp(figure.ramp, shadesOf(figure, palette), room, palette));
  let [used, rows] = [Infinity, 0];
  const places = items.map(({ width }) => {
    if (used + width > room) [used, rows] = [0, rows + 1];
    const place = { x: used, y: (rows - 0.5) * ROW_HEIGHT };
    used += width + GAP.entry;
    return place;
  });
  return {
    height: rows > 0 ? rows * ROW_HEIGHT + GAP.key : 0,
    marksAt: ({ x, y }) =>
      items.flatMap((item, i) => item.marksAt({ x: x + places[i].x, y: y + places[i].y })),
  };
}

/** In one column, for beside a plot. */
export function legendDown(
  figure: Figure,
  room: number,
  palette: Palette,
): Block & { width: number } {
  const items = keyItems(figure, room, palette);
  if (figure.legend && figure.ramp)
    items.push(...standingRamp(figure.ramp, shadesOf(figure, palette), room, palette));
  return {
    width: Math.max(0, ...items.map(({ width }) => width)),
    height: items.length * ROW_HEIGHT,
    marksAt: ({ x, y }) =>
      items.flatMap((item, row) => item.marksAt({ x, y: y + (row + 0.5) * ROW_HEIGHT })),
  };
}

function keyItems(figure: Figure, room: number, palette: Palette): Item[] {
  const entries = legendEntries(figure);
  const short = shortNames(
    entries.map(({ name }) => name),
    Math.min(LONGEST_NAME, room - KEY_WIDTH - GAP.key),
  );
  const keys = entries.map(({ name, colour, key }): Item => ({
    width: KEY_WIDTH + GAP.key + textWidth(short(name)),
    marksAt: ({ x, y }) => [
      { kind: 'path', d: `M${at(x + KEY_WIDTH / 2, y)}${key}`, fill: palette[colour] },
      mutedText(short(name), x + KEY_WIDTH + GAP.key, y, palette),
    ],
  }));
  const title = keys.length > 0 ? cutToFit(figure.legendTitle ?? '', room) : '';
  const marksAt = ({ x, y }: Point) => [
    { ...mutedText(title, x, y, palette), colour: palette.ink },
  ];
  return title ? [{ width: textWidth(title), marksAt }, ...keys] : keys;
}

const edgesOf = (colours: string[], start: number, length: number) =>
  [...colours, ''].map((_, i) => start + (i * length) / colours.length);

function lyingRamp(ramp: Ramp, colours: string[], room: number, palette: Palette): Item {
  const [least, most] = rampEnds(ramp);
  const length = Math.min(RAMP_SIZE.width, room / 3);
  const scale = textWidth(least + most) + length + 2 * GAP.key;
  const title = cutToFit(ramp.title, Math.max(room - scale - GAP.entry, 0));
  const lead = title ? textWidth(title) + GAP.entry : 0;
  return {
    width: lead + scale,
    marksAt({ x, y }) {
      const [left, half] = [x + lead + textWidth(least) + GAP.key, RAMP_SIZE.height / 2];
      return [
        ...(title ? [mutedText(title, x, y, palette)] : []),
        { ...mutedText(least, left - GAP.key, y, palette), anchor: 'end' },
        { kind: 'grid', x: edgesOf(colours, left, length), y: [y - half, y + half], colours },
        mutedText(most, left + length + GAP.key, y, palette),
      ];
    },
  };
}

/** A row for its title, and rows that the bar runs down from its greatest value. */
function standingRamp(ramp: Ramp, shades: string[], room: number, palette: Palette): Item[] {
  const [least, most] = rampEnds(ramp);
  const indent = RAMP_SIZE.height + GAP.key;
  const line = (text: string, shift = 0): Item => ({
    width: shift + textWidth(text),
    marksAt: ({ x, y }) => (text ? [mutedText(text, x + shift, y, palette)] : []),
  });
  const below = [line(''), line(''), line(''), line(least, indent)];
  const colours = [...shades].reverse();
  const bar: Item = {
    width: indent + widest([least, most]),
    marksAt: ({ x, y }) => [
      {
        kind: 'grid',
        x: [x, x + RAMP_SIZE.height],
        y: edgesOf(colours, y, below.length * ROW_HEIGHT),
        colours,
      },
      mutedText(most, x + indent, y, palette),
    ],
  };
  return [...(ramp.title ? [line(cutToFit(ramp.title, room))] : []), bar, ...below];
}
