import type { Fit } from '#shared/decompose/fit';
import { firstComponents, projectionOf } from '#shared/decompose/project';
import { spectrumOf, type Spectrum } from '#shared/decompose/spectrum';
import { evenlySpaced } from '#shared/numeric/evenly-spaced';
import { addInto, sumOf, type Matrix } from '#shared/numeric/matrix';
import type { Feed } from '#shared/prepare/feed';
import { mixesFeatures } from '#shared/prepare/stages';
import { namesOfFeatures } from '#shared/prepare/steps/feature';
import type { Note } from '#shared/table/note';
import type { Block } from '#engine/runtime/blocks/block';
import { pass, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** Files hold about 15 digits, so less than this share of a column's values is their rounding. */
const WRITTEN_ROUNDING = 1e-13;
/** A generous multiple of the usual error of an eigenvector. */
const VECTOR_ROUNDING = 100 * Number.EPSILON;
/** A column with less than this share of the largest part is only a bystander. */
const LEAST_PART = 1e-4;
const BLOCKS_CHECKED = 4;

export interface Solved {
  fit: Fit;
  /** The directions beyond the rank, where the solver has them. */
  unresolved: Matrix;
}

/**
 * Beyond the rank, cross-products cannot tell columns that follow exactly from one another from
 * those that nearly do. The rows can. Null where nothing real lies there; otherwise a warning, and
 * the spectrum with its last values as measured.
 */
export async function nearlyDependent(
  table: Table,
  feed: Feed,
  { fit: { pipeline, decomposition }, unresolved: directions }: Solved,
  work: Work,
): Promise<{ note: Note; spectrum: Spectrum } | null> {
  if (directions.rows === 0) return null;
  const { divisor, mean, scale, variance, features } = pipeline;
  const { eigenvalues, maxK } = decomposition;
  const all = firstComponents(directions.rows);
  const beyond = { pipeline, decomposition: { ...decomposition, components: directions } };
  const projection = projectionOf(beyond, all, 'centred');
  const [byDirection, byFeature] = [new Float64Array(all.length), new Float64Array(mean.length)];
  // Steps along rows and categories tie the features by their nature, so there it is only a check.
  const isTied = mixesFeatures(feed.stages) || pipeline.categories.length > 0;
  const blocks = isTied ? evenlySpaced(table.blocks, BLOCKS_CHECKED) : table.blocks;
  const inputFor = (block: Block) => ({ block, feed, projection, directions });
  let rows = 0;
  for await (const part of pass(table, work, 'measuring', 'unresolvedSquares', blocks, inputFor)) {
    addInto(byDirection, part.byDirection);
    addInto(byFeature, part.byFeature);
    rows += part.rows;
  }

  const resolved = eigenvalues.slice(0, maxK);
  const least = Math.max(
    (VECTOR_ROUNDING * resolved[0]) / Math.sqrt(resolved[resolved.length - 1]),
    Math.sqrt((LEAST_PART * sumOf(byFeature)) / rows),
  );
  // A column's rounding spreads to all that it is tied to.
  const written = byFeature.reduce((most, squares, i) => {
    const size = Math.abs(mean[i]) / scale[i] + Math.sqrt(variance[i]);
    return Math.sqrt(squares / rows) > least ? Math.max(most, WRITTEN_ROUNDING * size) : most;
  }, 0);
  const real = namesOfFeatures(features).filter(
    (_, i) => Math.sqrt(byFeature[i] / rows) > Math.max(least, written),
  );
  if (real.length === 0) return null;
  const measured = byDirection
    .map((squares) => (squares / divisor) * (pipeline.rows / rows))
    .sort()
    .reverse();
  return {
    note: { code: 'nearlyDependent', level: 'warning', params: { columns: real } },
    spectrum: { ...spectrumOf([...resolved, ...measured]), maxK },
  };
}
