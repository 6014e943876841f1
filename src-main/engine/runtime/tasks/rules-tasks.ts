import { momentsOf, type Moments } from '#shared/decompose/moments';
import type { Spectrum } from '#shared/decompose/spectrum';
import { outcomeLosses, type OutcomeFold } from '#shared/diagnose/outcome/outcome-fold';
import { hasQuickNoise } from '#shared/diagnose/rules/cost';
import { dealFolds, FOLDS, rowsWhere } from '#shared/diagnose/rules/folds';
import { minka } from '#shared/diagnose/rules/minka';
import { noiseSpectrum, quickNoiseSpectrum } from '#shared/diagnose/rules/parallel';
import type { Shape } from '#shared/diagnose/rules/rule';
import {
  tallFoldErrors,
  tallFoldQ,
  tallFoldScores,
  type TallFold,
} from '#shared/diagnose/rules/tall-fold';
import {
  plainSlabs,
  wideFoldErrors,
  wideFoldQ,
  wideFoldScores,
  type WideFold,
} from '#shared/diagnose/rules/wide-fold';
import { rowOf, rowRange, type Matrix } from '#shared/numeric/matrix';
import { scratch } from '#shared/numeric/scratch';
import type { Feed } from '#shared/prepare/feed';
import type { Block } from '#engine/runtime/blocks/block';
import { usedRows } from './fed';

/** `folds` holds the fold of each fitted row of these blocks. */
interface Dealt {
  blocks: Block[];
  feed: Feed;
  folds: Uint8Array;
}

function* dealtBlocks({ blocks, feed, folds }: Dealt) {
  let first = 0;
  for (const block of blocks) {
    const rows = usedRows({ block, feed });
    yield { rows, folds: folds.subarray(first, (first += rows.rows)) };
  }
}

const roomForSorted = scratch();

export const rulesTasks = {
  minka: ({ spectrum, shape }: { spectrum: Spectrum; shape: Shape }) => minka(spectrum, shape),

  noiseSpectra: ({ shape, seeds }: { shape: Shape; seeds: number[] }) =>
    seeds.map((seed) => (hasQuickNoise(shape) ? quickNoiseSpectrum : noiseSpectrum)(shape, seed)),

  /** The folds that are not tested become one. */
  dealFolds({ rows, seed, tested }: Record<'rows' | 'seed' | 'tested', number>) {
    const folds = dealFolds(rows, seed);
    for (let row = 0; row < rows; row++) folds[row] = Math.min(folds[row], tested);
    return folds;
  },

  /** The rows are first sorted by fold, since one large product costs less than many small ones. */
  foldMoments({ features, count, ...input }: Dealt & Record<'features' | 'count', number>) {
    const starts = new Int32Array(count + 1);
    for (const fold of input.folds) starts[fold + 1]++;
    for (let fold = 0; fold < count; fold++) starts[fold + 1] += starts[fold];
    const values = roomForSorted(input.folds.length * features);
    const sorted = { rows: input.folds.length, columns: features, values };
    const ends = starts.slice(0, count);
    for (const { rows, folds } of dealtBlocks(input))
      folds.forEach((fold, row) => sorted.values.set(rowOf(rows, row), features * ends[fold]++));
    return Array.from(ends, (end, fold) =>
      momentsOf([rowRange(sorted, starts[fold], end - starts[fold])], features),
    );
  },

  tallFoldErrors,

  tallFoldQ(input: TallFold & Dealt) {
    function* held() {
      for (const { rows, folds } of dealtBlocks(input))
        yield rowsWhere(rows, (row) => folds[row] === input.fold);
    }
    return tallFoldQ(input, held());
  },

  wideFoldErrors,
  wideFoldQ,

  momentsByFold: ({ rows, folds }: { rows: Matrix; folds: Uint8Array }) =>
    Array.from({ length: FOLDS }, (_, fold) =>
      momentsOf([rowsWhere(rows, (row) => folds[row] === fold)], rows.columns),
    ),

  /** Wide rows have no moments. */
  outcomeLosses({
    rows,
    moments,
    ...input
  }: OutcomeFold & Omit<WideFold, 'slabs'> & { rows: Matrix; moments: Moments[] | null }) {
    const scores = moments
      ? tallFoldScores({ ...input, moments }, rows)
      : wideFoldScores({ ...input, slabs: plainSlabs([rows], [...Array(rows.columns).keys()]) });
    return outcomeLosses(scores, input);
  },
};
