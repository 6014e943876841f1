// A score plot of very many rows shows a seeded sample, and every row that stands far out.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Matrix } from '../linalg/matrix';

export const MOST_POINTS = 10_000;
const EXTREMES = 1_000;
const SEED = 1;

export interface Point {
  row: number;
  x: number;
  y: number;
  /** The squared distance from the middle, in standard deviations. */
  distance: number;
  isSampled: boolean;
}

export interface PointRequest {
  firstRow: number;
  /** Ascending row positions within the block. */
  sampled: number[];
  centre: readonly [number, number];
  variance: readonly [number, number];
  /** Rows nearer than this cannot be among the extremes. */
  floor: number;
}

/** How many rows to draw, so that those among them with scores fill the plot. */
export function sampleSize(rows: number, rowsUsed: number): number {
  return rowsUsed <= MOST_POINTS ? rows : Math.round(((MOST_POINTS - EXTREMES) * rows) / rowsUsed);
}

/** One row from each of many equal stretches, so that a sorted table is sampled evenly. */
export function sampleRows(rows: number, size: number): number[] {
  const wanted = Math.min(rows, size);
  const random = xoroshiro128plus(SEED);
  const bound = (stretch: number) => Math.floor((stretch * rows) / wanted);
  return Array.from({ length: wanted }, (_, i) => uniformInt(random, bound(i), bound(i + 1) - 1));
}

/** From a block's two columns of scores: its sampled rows, its far rows, and the ends of each axis. */
export function pickPoints({ rows, values }: Matrix, request: PointRequest): Point[] {
  const { firstRow, sampled, centre, variance, floor } = request;
  const ends = axisEnds(rows, (row, axis) => values[2 * row + axis]);
  const points: Point[] = [];
  for (let row = 0, next = 0; row < rows; row++) {
    const isSampled = sampled[next] === row;
    if (isSampled) next++;
    const x = values[2 * row];
    const y = values[2 * row + 1];
    if (Number.isNaN(x)) continue;
    const distance = (x - centre[0]) ** 2 / variance[0] + (y - centre[1]) ** 2 / variance[1];
    if (isSampled || distance > floor || ends.includes(row)) {
      points.push({ row: firstRow + row, x, y, distance, isSampled });
    }
  }
  return points;
}

function axisEnds(count: number, valueAt: (index: number, axis: number) => number): number[] {
  return [0, 1].flatMap((axis) => {
    let [lowest, highest, min, max] = [-1, -1, Infinity, -Infinity];
    for (let index = 0; index < count; index++) {
      const value = valueAt(index, axis);
      if (value < min) [lowest, min] = [index, value];
      if (value > max) [highest, max] = [index, value];
    }
    return [lowest, highest];
  });
}

/** Gathers the blocks' points, holding on to no more than it may need. */
export class PointCollector {
  floor = -1;
  private readonly sampled: Point[] = [];
  private others: Point[] = [];

  add(points: Point[]): void {
    for (const point of points) (point.isSampled ? this.sampled : this.others).push(point);
    if (this.others.length > 2 * EXTREMES) this.thin();
  }

  inRowOrder(): Point[] {
    this.thin();
    return [...this.sampled, ...this.others].sort((a, b) => a.row - b.row);
  }

  private thin(): void {
    const others = this.others.sort((a, b) => b.distance - a.distance || a.row - b.row);
    const ends = axisEnds(others.length, (index, axis) =>
      axis === 0 ? others[index].x : others[index].y,
    );
    if (others.length >= EXTREMES) this.floor = others[EXTREMES - 1].distance;
    this.others = others.filter((_, index) => index < EXTREMES || ends.includes(index));
  }
}
