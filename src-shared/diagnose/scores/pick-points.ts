// A score plot of very many rows shows a seeded sample. To keep the extremes it adds one row from
// each square of a fine grid that holds rows but none of the sample. Adding the farthest rows
// instead would draw a ring that is not in the data. Rows that the user kept from the fit are looked
// for in the plot, so they are not left to chance.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Matrix } from '#shared/numeric/matrix';
import { ROW_USE } from '#shared/prepare/row-use';

const MOST_POINTS = 10_000;
/** The rest is left for the extremes. */
const SAMPLE_SHARE = 0.9;
/** Held-out rows are often many, and would then bury the fitted ones. */
const HELD_OUT_SHARE = 0.1;
const SEED = 1;

const SQUARES_PER_DEVIATION = 5;
/** Beyond this many standard deviations the squares grow, so that the grid has an end. */
const EVEN_DEVIATIONS = 8;
const GRID_SIDE = 1024;

export interface Point {
  row: number;
  x: number;
  y: number;
  square: number;
  isSampled: boolean;
}

export interface PointRequest {
  firstRow: number;
  /** Ascending row positions within the block. */
  sampled: number[];
  centre: readonly [number, number];
  deviation: readonly [number, number];
  /** Squares that earlier blocks have a point in. It only spares work, so it may lag behind. */
  taken: Uint8Array;
}

/** The ascending rows that a plot starts from, so that those among them with scores fill it. */
export function rowsToDraw(
  rows: number,
  scored: number,
  uses: Uint8Array | null,
  most = MOST_POINTS,
): number[] {
  if (scored <= most) return sampleRows(rows, rows);
  const share = (SAMPLE_SHARE * most) / scored;
  const drawn = new Set(sampleRows(rows, Math.round(share * rows)));
  for (const [use, least] of [
    [ROW_USE.leftOut, most],
    [ROW_USE.heldOut, most * HELD_OUT_SHARE],
  ]) {
    const withheld: number[] = [];
    uses?.forEach((each, row) => each === use && withheld.push(row));
    if (share * withheld.length >= least) continue;
    for (const at of sampleRows(withheld.length, Math.ceil(least))) drawn.add(withheld[at]);
  }
  return [...drawn].sort((a, b) => a - b);
}

/** One row from each of many equal stretches, so that a sorted table is sampled evenly. */
export function sampleRows(rows: number, size: number): number[] {
  const wanted = Math.min(rows, size);
  const random = xoroshiro128plus(SEED);
  const bound = (stretch: number) => Math.floor((stretch * rows) / wanted);
  return Array.from({ length: wanted }, (_, i) => uniformInt(random, bound(i), bound(i + 1) - 1));
}

/**
 * From a block's two columns of scores: its sample, its first row in each square, and its ends.
 * The points are packed, since thousands of objects are slow to pass between threads.
 */
export function pickPoints({ rows, values }: Matrix, request: PointRequest): Float64Array {
  const { firstRow, sampled, centre, deviation, taken } = request;
  const [left, right, bottom, top] = axisEnds(values);
  const takenHere = new Set<number>();
  const packed: number[] = [];
  for (let row = 0, next = 0; row < rows; row++) {
    const isSampled = next < sampled.length && sampled[next] === row;
    if (isSampled) next++;
    const x = values[2 * row];
    const y = values[2 * row + 1];
    if (Number.isNaN(x)) continue;
    const square =
      gridLine((x - centre[0]) / deviation[0]) * GRID_SIDE +
      gridLine((y - centre[1]) / deviation[1]);
    const isEnd = row === left || row === right || row === bottom || row === top;
    if (isSampled || isEnd || (taken[square] === 0 && !takenHere.has(square))) {
      takenHere.add(square);
      packed.push(firstRow + row, x, y, square, Number(isSampled));
    }
  }
  return Float64Array.from(packed);
}

function gridLine(deviations: number): number {
  const far = Math.abs(deviations) / EVEN_DEVIATIONS;
  const place =
    far > 1 ? Math.sign(deviations) * EVEN_DEVIATIONS * (1 + Math.log(far)) : deviations;
  // A row that the fit has not seen may lie any distance away.
  const line = Math.floor(GRID_SIDE / 2 + place * SQUARES_PER_DEVIATION);
  return Math.min(Math.max(line, 0), GRID_SIDE - 1);
}

/** Which of these pairs have the least and the greatest x, and then y. */
function axisEnds(pairs: ArrayLike<number>): number[] {
  return [0, 1].flatMap((axis) => [-1, 1].map((sign) => furthest(pairs, axis, sign)));
}

function furthest(pairs: ArrayLike<number>, axis: number, sign: number): number {
  let found = -1;
  for (let at = axis, most = -Infinity; at < pairs.length; at += 2) {
    if (!(sign * pairs[at] > most)) continue;
    found = at >> 1;
    most = sign * pairs[at];
  }
  return found;
}

/** Gathers the blocks' points, which must come in order. */
export class PointCollector {
  readonly taken = new Uint8Array(new SharedArrayBuffer(GRID_SIDE * GRID_SIDE));
  private readonly points: Point[] = [];

  add(packed: Float64Array): void {
    for (let at = 0; at < packed.length;) {
      const point = {
        row: packed[at++],
        x: packed[at++],
        y: packed[at++],
        square: packed[at++],
        isSampled: packed[at++] === 1,
      };
      this.taken[point.square] = 1;
      this.points.push(point);
    }
  }

  inRowOrder(): Point[] {
    const { points } = this;
    const ends = axisEnds(points.flatMap(({ x, y }) => [x, y]));
    const shown = new Set(points.filter((point) => point.isSampled).map((point) => point.square));
    return points.filter(({ square, isSampled }, index) => {
      const isFirst = !shown.has(square);
      shown.add(square);
      return isSampled || isFirst || ends.includes(index);
    });
  }
}
