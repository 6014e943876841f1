// What a thread needs to predict each fold of the fitted rows.
import { mergeMoments } from '#shared/decompose/moments';
import { slabsOf } from '#shared/decompose/wide';
import { FOLDS } from '#shared/diagnose/rules/folds';
import { emptyStats } from '#shared/numeric/column-stats';
import { sharedZeros } from '#shared/numeric/matrix';
import type { Analysis } from '#engine/fit/analyse';
import { spansOf } from '#engine/fit/measure-tall';
import { collectRows } from '#engine/fit/measure-wide';
import type { Block } from '#engine/runtime/blocks/block';
import { overBlocks } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { tasksOf } from './tasks-of';

async function deal(analysis: Analysis, most: number, work: Work) {
  const { model, seed, preparation } = analysis;
  const { rows } = model;
  const folds = await tasksOf('crossValidation', analysis, work).run('dealFolds', { rows, seed });
  const each = Array.from({ length: Math.min(FOLDS, rows) }, (_, fold) => fold);
  return { folds, inputs: each.map((fold) => ({ folds, fold, preparation, most })) };
}

/** One pass yields the moments of every fold. `most` is the largest k of interest. */
export async function tallFolds(analysis: Analysis, most: number, work: Work) {
  const { table, selection } = analysis;
  const { folds, inputs } = await deal(analysis, most, work);
  const fitted = await fittedCounts(analysis, work);
  let next = 0;
  const spans = spansOf(table).map((blocks) => {
    const first = next;
    for (const block of blocks) next += fitted.get(block) ?? block.rows;
    return { blocks, selection, folds: folds.subarray(first, next) };
  });
  const size = selection.columns.length;
  const moments = inputs.map(() => ({
    stats: emptyStats(size),
    scatter: sharedZeros(size, size),
  }));
  for await (const parts of tasksOf('crossValidation', analysis, work).each('foldMoments', spans))
    moments.forEach((total, fold) => mergeMoments(total, parts[fold]));
  return inputs.map((input) => ({ ...input, moments, blocks: table.blocks, selection }));
}

/** The count of fitted rows in each block. Empty where all rows are fitted. */
async function fittedCounts({ table, selection, model }: Analysis, work: Work) {
  const counts = new Map<Block, number>();
  if (model.rows === table.rows) return counts;
  for await (const rows of overBlocks(table, work, 'measuring', 'fittedPositions', { selection }))
    counts.set(table.blocks[counts.size], rows.length);
  return counts;
}

export async function wideFolds(analysis: Analysis, most: number, work: Work) {
  const { table, selection, measures, model } = analysis;
  const { inputs } = await deal(analysis, most, work);
  // A tall table holds no rows, but may have so few fitted ones that it counts as wide here.
  const parts = measures.parts ?? (await collectRows(table, measures.selection, work)).parts;
  const features = new Set(selection.columns);
  const positions = measures.selection.columns.flatMap((column, position) =>
    features.has(column) ? [position] : [],
  );
  const [mean, scale] = [0, 1].map((value) => model.scale.map(() => value));
  const slabs = slabsOf(parts, positions, { ...model, mean, meanRemainder: mean, scale });
  return inputs.map((input) => ({ ...input, slabs }));
}
