import type { Model } from '#shared/decompose/model';
import { firstComponents, projectionOf } from '#shared/decompose/project';
import { spectrumOf, type Spectrum } from '#shared/decompose/spectrum';
import { addInto, sumOf, type Matrix } from '#shared/numeric/matrix';
import type { Selection } from '#shared/prepare/feed';
import type { Note } from '#shared/table/note';
import { namesOf, overBlocks, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** Files hold about 15 digits, so less than this share of a column's values is their rounding. */
const WRITTEN_ROUNDING = 1e-13;
/** A generous multiple of the usual error of an eigenvector. */
const VECTOR_ROUNDING = 100 * Number.EPSILON;
/** A column with less than this share of the largest part is only a bystander. */
const LEAST_PART = 1e-4;

/**
 * Beyond the rank, cross-products cannot tell columns that follow exactly from one another from
 * those that nearly do. The rows can. Null where nothing real lies there; otherwise a warning, and
 * the spectrum with its last values as measured.
 */
export async function nearlyDependent(
  table: Table,
  selection: Selection,
  { model, unresolved: directions }: { model: Model; unresolved: Matrix },
  work: Work,
): Promise<{ note: Note; spectrum: Spectrum } | null> {
  if (directions.rows === 0) return null;
  const { rows, divisor, mean, scale, variance, spectrum } = model;
  const all = firstComponents(directions.rows);
  const projection = projectionOf({ ...model, components: directions }, all, 'centred');
  const [byDirection, byFeature] = [new Float64Array(all.length), new Float64Array(mean.length)];
  const input = { selection, projection, directions };
  for await (const part of overBlocks(table, work, 'measuring', 'unresolvedSquares', input)) {
    addInto(byDirection, part.byDirection);
    addInto(byFeature, part.byFeature);
  }

  const resolved = spectrum.eigenvalues.slice(0, spectrum.rank);
  const least = Math.max(
    (VECTOR_ROUNDING * resolved[0]) / Math.sqrt(resolved[resolved.length - 1]),
    Math.sqrt((LEAST_PART * sumOf(byFeature)) / rows),
  );
  // A column's rounding spreads to all that it is tied to.
  const written = byFeature.reduce((most, squares, i) => {
    const size = Math.abs(mean[i]) / scale[i] + Math.sqrt(variance[i]);
    return Math.sqrt(squares / rows) > least ? Math.max(most, WRITTEN_ROUNDING * size) : most;
  }, 0);
  const real = selection.columns.filter(
    (_, i) => Math.sqrt(byFeature[i] / rows) > Math.max(least, written),
  );
  if (real.length === 0) return null;
  const measured = byDirection
    .map((squares) => squares / divisor)
    .sort()
    .reverse();
  return {
    note: { code: 'nearlyDependent', level: 'warning', params: { columns: namesOf(table, real) } },
    spectrum: { ...spectrumOf([...resolved, ...measured]), rank: spectrum.rank },
  };
}
