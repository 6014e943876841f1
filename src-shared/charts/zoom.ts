import type { Axis, Figure } from './figure';
import { valueAt, type Layout, type PlacedAxis } from './layout';

export type Span = Pick<Axis, 'min' | 'max'>;
/** The part of a figure that is in view. */
export type Viewport = Record<'x' | 'y', Span>;
export type Pixel = Record<'x' | 'y', number>;

/** Beyond these, ticks can no longer be told apart, or the points from one another. */
const [CLOSEST, FARTHEST] = [1e-7, 50];

function spanBetween(axis: PlacedAxis, from: number, to: number): Span {
  const ends = [valueAt(axis, from), valueAt(axis, to)];
  return { min: Math.min(...ends), max: Math.max(...ends) };
}

/** What lies under `about` stays there. A factor above 1 comes closer. */
export function zoomedBy(layout: Layout, factor: number, about?: Pixel): Viewport {
  const along = (name: 'x' | 'y') => {
    const { from, to } = layout[name];
    const still = about?.[name] ?? (from + to) / 2;
    const drawnIn = (end: number) => still + (end - still) / factor;
    return spanBetween(layout[name], drawnIn(from), drawnIn(to));
  };
  return { x: along('x'), y: along('y') };
}

/** The points move by `shift`. */
export function pannedBy({ x, y }: Layout, shift: Pixel): Viewport {
  return {
    x: spanBetween(x, x.from - shift.x, x.to - shift.x),
    y: spanBetween(y, y.from - shift.y, y.to - shift.y),
  };
}

export function isWithinReach({ x }: Figure, viewport: Viewport): boolean {
  const share = (viewport.x.max - viewport.x.min) / (x.max - x.min);
  return share > CLOSEST && share < FARTHEST;
}

export function seenThrough(figure: Figure, { x, y }: Viewport): Figure {
  return { ...figure, x: { ...figure.x, ...x }, y: { ...figure.y, ...y } };
}
