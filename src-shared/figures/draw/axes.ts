import { pixelOf, TICK_GAP, type Layout } from '../lay-out';
import type { Palette } from '../palette';
import { LINE_HEIGHT } from '../text-width';
import { at, type Mark, type TextMark } from './marks';

/** From the outer edge of an axis to the middle of its title. */
const TITLE_INSET = 2 + LINE_HEIGHT / 2;

/** The axes of a file, placed where chart.js places them on screen. */
export function axisMarks({ x, y, plot }: Layout, palette: Palette): Mark[] {
  const { left, top, right, bottom } = plot;
  const line = (x0: number, y0: number, x1: number, y1: number) => `M${at(x0, y0)}L${at(x1, y1)}`;
  const write = (text: string, place: Omit<TextMark, 'kind' | 'text' | 'colour'>): Mark[] =>
    text ? [{ kind: 'text', text, colour: palette.muted, ...place }] : [];

  let gridlines = '';
  const texts: Mark[] = [];
  for (const { value, label } of x.ticks) {
    const pixel = pixelOf(x, value);
    if (x.grid) gridlines += line(pixel, top, pixel, bottom);
    const place = x.turned
      ? ({ y: bottom + TICK_GAP, anchor: 'end', angle: -45 } as const)
      : ({ y: bottom + TICK_GAP + LINE_HEIGHT / 2, anchor: 'middle' } as const);
    texts.push(...write(label, { x: pixel, ...place }));
  }
  for (const { value, label } of y.ticks) {
    const pixel = pixelOf(y, value);
    if (y.grid) gridlines += line(left, pixel, right, pixel);
    texts.push(...write(label, { x: left - TICK_GAP, y: pixel, anchor: 'end' }));
  }
  const base = x.hidden ? '' : line(left, bottom + 0.5, right, bottom + 0.5);
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2, anchor: 'middle' } as const;
  return [
    { kind: 'path', d: gridlines, stroke: palette.gridline },
    { kind: 'path', d: base, stroke: palette['control-line'] },
    ...texts,
    ...write(x.title, { ...middle, y: bottom + x.depth - TITLE_INSET }),
    ...write(y.title, { ...middle, x: Math.max(left - y.depth, 0) + TITLE_INSET, angle: -90 }),
  ];
}
