// The units of work that a thread can be given. Each takes plain data and returns plain data.
import { momentsOf } from '#shared/decompose/moments';
import {
  project,
  squaredErrors,
  type Projection,
  type Rebuilding,
} from '#shared/decompose/project';
import type { KChoice } from '#shared/decompose/settings';
import { solve } from '#shared/decompose/solve';
import { unresolvedSquares } from '#shared/decompose/unresolved';
import { centredSquares, standardised, type Slab } from '#shared/decompose/wide';
import type { Diagnosis } from '#shared/diagnose/outliers/distances';
import { squaresByComponent } from '#shared/diagnose/outliers/held-out-error';
import { rebuiltRows, type ModelRebuilding } from '#shared/diagnose/output/rebuilt-rows';
import { reducedRows } from '#shared/diagnose/output/reduced-rows';
import { pickPoints, type PointRequest } from '#shared/diagnose/scores/pick-points';
import { columnStats, type ColumnStats } from '#shared/numeric/column-stats';
import { sharedCopy, type Matrix } from '#shared/numeric/matrix';
import { multiply, rowProducts } from '#shared/numeric/products';
import { selectAt, usedPositions, type PreparedRows, type Selection } from '#shared/prepare/feed';
import { ROW_USE } from '#shared/prepare/row-use';
import { countInBins, type Ranges } from '#shared/table/columns/histogram';
import { parseBlock, type TextFilter } from '#shared/table/parse/parse-block';
import { encodeRows } from '#shared/table/write/encode-rows';
import {
  blockBytes,
  blockTexts,
  blockValues,
  type Block,
  type BlockRef,
} from '#engine/runtime/blocks/block';
import { compareTasks } from './compare-tasks';
import { tablesTasks } from './export-tasks';
import { allRows, usedRows, usesIn, type Selected, type Written } from './fed';
import { componentsTasks } from './meaning-tasks';
import { modelTasks } from './model-tasks';
import { rowsTasks } from './rows-tasks';
import { rulesTasks } from './rules-tasks';

const tasks = {
  scan({ block, keep }: { block: BlockRef; keep: boolean }) {
    const { matrix, profile } = parseBlock(blockBytes(block), block.format);
    return { profile: profile(), cached: keep ? sharedCopy(matrix) : null };
  },

  texts: ({ block, columns, ...filter }: { block: BlockRef; columns: number[] } & TextFilter) =>
    blockTexts(block, columns, filter),

  histograms: ({ block, ranges }: { block: BlockRef; ranges: Ranges }) =>
    countInBins(blockValues(block), ranges),

  stats: (input: Selected) => columnStats(usedRows(input)),

  moments({ blocks, selection }: { blocks: Block[]; selection: Selection }) {
    function* rows() {
      for (const block of blocks) yield usedRows({ block, selection });
    }
    return momentsOf(rows(), selection.columns.length);
  },

  collect(input: Selected) {
    const rows = usedRows(input);
    return {
      part: rows === input.block.cached ? rows : sharedCopy(rows),
      stats: columnStats(rows),
    };
  },

  squares: ({ part, stats }: { part: Matrix; stats: ColumnStats }) => centredSquares(part, stats),

  gram: ({ slab }: { slab: Slab }) => rowProducts(standardised(slab)),

  directions: ({ slab, vectors }: { slab: Slab; vectors: Matrix }) =>
    multiply(vectors, standardised(slab)),

  solve: (input: { products: Matrix; length: number; wanted: KChoice }) =>
    solve(input.products, input.length, input.wanted),

  errors: (input: Selected & { rebuilding: Rebuilding }) =>
    squaredErrors(usedRows(input), input.rebuilding),

  unresolvedSquares: (input: Selected & { projection: Projection; directions: Matrix }) =>
    unresolvedSquares(usedRows(input), input.projection, input.directions),

  heldOutSquares(input: Selected & { diagnosis: Diagnosis }) {
    const rows = usedRows(input, ROW_USE.heldOut);
    return { rows: rows.rows, squares: squaresByComponent(rows, input.diagnosis) };
  },

  fittedPositions: ({ block, selection }: Selected) =>
    usedPositions(blockValues(block), selection, block.firstRow, ROW_USE.fitted).map(
      (row) => block.firstRow + row,
    ),

  gather(input: Selected & { rows: number[]; projection?: Projection }): PreparedRows {
    const rows = selectAt(blockValues(input.block), input.selection, input.rows);
    return input.projection
      ? project(rows, input.projection)
      : { ...rows, values: rows.values.slice() };
  },

  points(input: Selected & { projection: Projection; request: PointRequest }) {
    const scores = project(allRows(input), input.projection);
    let scored = 0;
    for (let at = 0; at < scores.values.length; at += 2)
      if (!Number.isNaN(scores.values[at])) scored++;
    return { points: pickPoints(scores, input.request), scored };
  },

  writeReduced(input: Written & { projection: Projection }) {
    const scores = reducedRows(allRows(input), usesIn(input), input.projection, input.extras);
    return encodeRows(blockTexts(input.block, input.labels), scores, input.csv);
  },

  writeRebuilt(input: Written & ModelRebuilding) {
    const numbers = rebuiltRows(allRows(input), usesIn(input), input, input.extras);
    return encodeRows(blockTexts(input.block, input.labels), numbers, input.csv);
  },

  ...rulesTasks,
  ...compareTasks,
  ...componentsTasks,
  ...rowsTasks,
  ...modelTasks,
  ...tablesTasks,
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
