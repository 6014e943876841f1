// What a thread needs to predict each fold of the fitted rows.
import { mergeMoments } from '#shared/decompose/moments';
import { FOLDS } from '#shared/diagnose/rules/folds';
import { plainSlabs } from '#shared/diagnose/rules/wide-fold';
import { emptyStats } from '#shared/numeric/column-stats';
import { sharedZeros } from '#shared/numeric/matrix';
import type { Feed } from '#shared/prepare/feed';
import { ROW_USE } from '#shared/prepare/row-use';
import { scalingOf, type ScalingRule } from '#shared/prepare/scaling';
import { learnsAnything } from '#shared/prepare/stages';
import { featureNames, type Analysis } from '#engine/fit/analysis';
import { spansOf } from '#engine/fit/measure-tall';
import { collectRows } from '#engine/fit/hold-rows';
import { positionsIn } from '#engine/fit/measures';
import { relearn } from '#engine/fit/relearn';
import { sampleFitted } from '#engine/queries/gather/gather-rows';
import type { Block } from '#engine/runtime/blocks/block';
import { remembered } from '#engine/runtime/remembered';
import { overBlocks } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { tasksOf } from './tasks-of';

/** Folds whose rows go through the same stages, and so are measured together. */
interface FoldGroup {
  feed: Feed;
  features: number;
  /** The fold of each fitted row. */
  folds: Uint8Array;
  /** Of the folds, those that are not tested being one. */
  count: number;
  inputs: { folds: Uint8Array; fold: number; preparation: ScalingRule; most: number }[];
}

interface Dealing {
  /** Some of the fitted rows, ascending, and the fold of each. Without them, all are dealt. */
  positions?: number[];
  folds?: Uint8Array;
  /** How many of the folds are predicted. */
  tested?: number;
}

/**
 * One group of all, unless a stage learns: then each fold has stages of its own, learned without
 * its rows, which those stages may then refuse. `most` is the largest k of interest.
 */
export async function* foldGroups(
  analysis: Analysis,
  most: number,
  work: Work,
  { positions, folds: dealt, tested = FOLDS }: Dealing,
): AsyncGenerator<FoldGroup> {
  const { table, feed, seed, fit } = analysis;
  const { rows, features } = fit.pipeline;
  const preparation = scalingOf(fit.pipeline);
  const folds =
    dealt ??
    (await tasksOf('crossValidation', analysis, work).run('dealFolds', { rows, seed, tested }));
  const inputs = Array.from({ length: Math.min(tested, rows) }, (_, fold) => ({
    folds,
    fold,
    preparation,
    most,
  }));
  const count = Math.min(tested + 1, FOLDS);
  if (!learnsAnything(feed.stages)) {
    yield { feed, features: features.length, folds, count, inputs };
    return;
  }

  const fitted = positions ?? (await sampleFitted(analysis, rows, work));
  for (const input of inputs) {
    const uses = new Uint8Array(new SharedArrayBuffer(table.rows)).fill(ROW_USE.heldOut);
    for (let at = 0; at < fitted.length; at++)
      if (folds[at] !== input.fold) uses[fitted[at]] = ROW_USE.fitted;
    yield { ...(await relearn(analysis, uses, work)), folds, count, inputs: [input] };
  }
}

/** One pass yields the moments of every fold. */
export async function tallFolds(
  analysis: Analysis,
  { feed, features, folds, count, inputs }: FoldGroup,
  work: Work,
) {
  const { table } = analysis;
  const fitted = await fittedCounts(analysis, work);
  let next = 0;
  const spans = spansOf(table).map((blocks) => {
    const first = next;
    for (const block of blocks) next += fitted.get(block) ?? block.rows;
    return { blocks, feed, features, count, folds: folds.subarray(first, next) };
  });
  const moments = Array.from({ length: count }, () => ({
    stats: emptyStats(features),
    scatter: sharedZeros(features, features),
  }));
  for await (const parts of tasksOf('crossValidation', analysis, work).each('foldMoments', spans))
    moments.forEach((total, fold) => mergeMoments(total, parts[fold]));
  return inputs.map((input) => ({ ...input, moments, blocks: table.blocks, feed }));
}

/** The count of fitted rows in each block. Empty where all rows are fitted. */
const fittedCounts = remembered(async ({ table, feed, fit }: Analysis, work) => {
  const counts = new Map<Block, number>();
  if (fit.pipeline.rows === table.rows) return counts;
  for await (const rows of overBlocks(table, work, 'measuring', 'fittedPositions', { feed }))
    counts.set(table.blocks[counts.size], rows.length);
  return counts;
});

export async function wideFolds(
  analysis: Analysis,
  { feed, features, inputs }: FoldGroup,
  work: Work,
) {
  const { table, measures } = analysis;
  // A tall table holds no rows, but may have so few fitted ones that it counts as wide here.
  const held = feed === analysis.feed ? measures.parts : undefined;
  const parts = held ?? (await collectRows(table, feed, features, work)).parts;
  const positions = held
    ? positionsIn(measures, featureNames(analysis))
    : [...Array(features).keys()];
  const slabs = plainSlabs(parts, positions);
  return inputs.map((input) => ({ ...input, slabs }));
}
