import type { Box } from '#shared/charts/layout';
import type { Shape } from '#shared/charts/shapes';

export type Point = Record<'x' | 'y', number>;

export interface PathMark {
  kind: 'path';
  /** As in SVG. */
  d: string;
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: number[];
}

export interface TextMark {
  kind: 'text';
  text: string;
  x: number;
  /** Half-way up the line. */
  y: number;
  anchor: 'start' | 'middle' | 'end';
  colour: string;
  size?: number;
  bold?: boolean;
  /** Degrees clockwise. Only chart.js turns a text, so only an SVG meets this. */
  angle?: number;
  /** The colour of an outline that lifts the text off what lies under it. */
  halo?: string;
}

/** One small shape at many places. */
export interface StampsMark {
  kind: 'stamps';
  shape: Shape;
  radius: number;
  opacity: number;
  points: { x: number; y: number; colour: string }[];
}

/** Rectangles between rising edges, with their colours row by row. */
export interface GridMark {
  kind: 'grid';
  x: number[];
  y: number[];
  colours: string[];
}

/** A plain shape in pixels, already cut to the plot. A painter has nothing left to decide. */
export type Mark = PathMark | TextMark | StampsMark | GridMark;

export const DASH = [5, 4];
export const HALO_WIDTH = 3;
/** From the middle of a line of text down to its baseline, in ems. */
export const BASELINE = 0.35;

export const rounded = (pixel: number) => Math.round(pixel * 100) / 100;
export const at = (x: number, y: number) => `${rounded(x)} ${rounded(y)}`;

/** Allows for rounding, so that a value at the very end of an axis is inside. */
export function isInside({ left, top, right, bottom }: Box, x: number, y: number): boolean {
  return x > left - 0.01 && x < right + 0.01 && y > top - 0.01 && y < bottom + 0.01;
}

export function boxPath({ left, top, right, bottom }: Box, radius = 0): string {
  if (radius === 0)
    return `M${at(left, top)}H${rounded(right)}V${rounded(bottom)}H${rounded(left)}z`;
  const corner = (x: number, y: number) => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  return (
    `M${at(left + radius, top)}H${rounded(right - radius)}${corner(1, 1)}` +
    `V${rounded(bottom - radius)}${corner(-1, 1)}H${rounded(left + radius)}${corner(-1, -1)}` +
    `V${rounded(top + radius)}${corner(1, -1)}z`
  );
}

/** The part of a straight line that lies in the box, after Liang and Barsky. */
export function clipped(from: Point, to: Point, box: Box): [Point, Point] | null {
  if (!Number.isFinite(from.x + from.y + to.x + to.y)) return null;
  if (isInside(box, from.x, from.y) && isInside(box, to.x, to.y)) return [from, to];
  const [across, down] = [to.x - from.x, to.y - from.y];
  const xs = [(box.left - from.x) / across, (box.right - from.x) / across];
  const ys = [(box.top - from.y) / down, (box.bottom - from.y) / down];
  // Along an edge the division gives NaN, and that edge then sets no bound.
  const enters = Math.max(0, Math.min(...xs) || 0, Math.min(...ys) || 0);
  const leaves = Math.min(1, ...[Math.max(...xs), Math.max(...ys)].filter((t) => !Number.isNaN(t)));
  const along = (t: number) => ({ x: from.x + t * across, y: from.y + t * down });
  return enters < leaves ? [along(enters), along(leaves)] : null;
}
