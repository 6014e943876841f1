// The units of work that a thread can be given. Each takes plain data and returns plain data.
import { momentsOf } from '#shared/decompose/moments';
import { project, type Projection } from '#shared/decompose/project';
import { squaredErrors, type Rebuilding } from '#shared/decompose/rebuild';
import { rotate } from '#shared/decompose/rotation';
import type { KChoice, Rotation } from '#shared/decompose/settings';
import { solve } from '#shared/decompose/solve';
import { unresolvedSquares } from '#shared/decompose/unresolved';
import { centredSquares, standardised, type Slab } from '#shared/decompose/wide';
import { adequacySums } from '#shared/diagnose/adequacy/adequacy';
import type { Diagnosis } from '#shared/diagnose/outliers/distances';
import { squaresByComponent } from '#shared/diagnose/outliers/held-out-error';
import { pickPoints, type PointRequest } from '#shared/diagnose/scores/pick-points';
import { columnStats, talliesOf, type ColumnStats } from '#shared/numeric/column-stats';
import { sharedCopy, type Matrix } from '#shared/numeric/matrix';
import { multiply, rowProducts } from '#shared/numeric/products';
import { scatterTimes } from '#shared/numeric/scatter-times';
import { usedPositions, type Feed, type PreparedRows } from '#shared/prepare/feed';
import { outsideSteps } from '#shared/prepare/outside-step';
import { ROW_USE, type RowUse } from '#shared/prepare/row-use';
import { countInBins, type Ranges } from '#shared/table/columns/histogram';
import { parseBlock, type TextFilter } from '#shared/table/parse/parse-block';
import {
  blockBytes,
  blockTexts,
  blockValues,
  type Block,
  type BlockRef,
} from '#engine/runtime/blocks/block';
import type { NumberChunks } from '#engine/runtime/parquet/decode-numbers';
import { compareTasks } from './compare-tasks';
import { exportTasks } from './export-tasks';
import { allRows, usedRows, type Fed } from './fed';
import { prepareTasks } from './prepare-tasks';
import { rowsTasks } from './rows-tasks';
import { rulesTasks } from './rules-tasks';

const tasks = {
  async decodeNumbers(chunks: NumberChunks) {
    const { decodeNumbers } = await import('#engine/runtime/parquet/decode-numbers');
    return decodeNumbers(chunks);
  },

  scan({ block, keep }: { block: BlockRef; keep: boolean }) {
    const { matrix, profile } = parseBlock(blockBytes(block), block.format);
    return { profile: profile(), cached: keep ? sharedCopy(matrix) : null };
  },

  texts: ({ block, columns, ...filter }: { block: BlockRef; columns: number[] } & TextFilter) =>
    blockTexts(block, columns, filter),

  histograms: ({ block, ranges }: { block: BlockRef; ranges: Ranges }) =>
    countInBins(blockValues(block), ranges),

  stats: (input: Fed) => columnStats(usedRows(input)),

  tallies: (input: Fed & { stats: ColumnStats }) => talliesOf(usedRows(input), input.stats),

  lastRows({ block, count }: { block: Block; count: number }) {
    const { values, columns } = blockValues(block);
    return values.slice(Math.max(0, values.length - count * columns));
  },

  outsideSteps: ({ block, feed }: Fed) => outsideSteps(blockValues(block), feed, block),

  moments({ blocks, feed, size }: { blocks: Block[]; feed: Feed; size: number }) {
    function* rows() {
      for (const block of blocks) yield usedRows({ block, feed });
    }
    return momentsOf(rows(), size);
  },

  collect(input: Fed) {
    const rows = usedRows(input);
    return {
      part: rows === input.block.cached ? rows : sharedCopy(rows),
      stats: columnStats(rows),
    };
  },

  squares: ({ part, stats }: { part: Matrix; stats: ColumnStats }) => centredSquares(part, stats),

  scatterTimes: (input: { parts: Matrix[]; centre: Float64Array; panels: Float64Array }) =>
    scatterTimes(input.parts, input.centre, input.panels),

  gram: ({ slab }: { slab: Slab }) => rowProducts(standardised(slab)),

  directions: ({ slab, vectors }: { slab: Slab; vectors: Matrix }) =>
    multiply(vectors, standardised(slab)),

  solve: (input: { products: Matrix; length: number; wanted: KChoice }) =>
    solve(input.products, input.length, input.wanted),

  errors: (input: Fed & { rebuilding: Rebuilding }) =>
    squaredErrors(usedRows(input), input.rebuilding),

  unresolvedSquares: (input: Fed & { projection: Projection; directions: Matrix }) =>
    unresolvedSquares(usedRows(input), input.projection, input.directions),

  squaresByComponent(input: Fed & { diagnosis: Diagnosis; use: RowUse }) {
    const rows = usedRows(input, input.use);
    return { rows: rows.rows, squares: squaresByComponent(rows, input.diagnosis) };
  },

  fittedPositions: ({ block, feed }: Fed) =>
    usedPositions(blockValues(block), feed, block, ROW_USE.fitted).map(
      (row) => block.firstRow + row,
    ),

  gather(input: Fed & { rows?: number[]; projection?: Projection }): PreparedRows {
    const rows = allRows(input, input.rows);
    return input.projection
      ? project(rows, input.projection)
      : { ...rows, values: rows.values.slice() };
  },

  points(input: Fed & { projection: Projection; request: PointRequest }) {
    const scores = project(allRows(input), input.projection);
    let scored = 0;
    for (let at = 0; at < scores.values.length; at += 2)
      if (!Number.isNaN(scores.values[at])) scored++;
    return { points: pickPoints(scores, input.request), scored };
  },

  rotate: ({ loadings, rotation }: { loadings: Matrix; rotation: Rotation }) =>
    rotate(loadings, rotation),

  adequacy: ({ correlations }: { correlations: Matrix }) => ({ sums: adequacySums(correlations) }),

  ...rulesTasks,
  ...compareTasks,
  ...rowsTasks,
  ...exportTasks,
  ...prepareTasks,
};

export type TaskName = keyof typeof tasks;
export type TaskInput<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type TaskResult<Name extends TaskName> = ReturnType<(typeof tasks)[Name]>;

export function runTask<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
): TaskResult<Name> {
  const byName: { [Each in TaskName]: (input: TaskInput<Each>) => TaskResult<Each> } = tasks;
  return byName[name](input);
}
