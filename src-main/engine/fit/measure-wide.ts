import { normaliseRows, slabsOf } from '#shared/decompose/wide';
import { emptyStats, mergeStats } from '#shared/numeric/column-stats';
import { addInto, rowOf, zeros, type Matrix } from '#shared/numeric/matrix';
import type { Feed } from '#shared/prepare/feed';
import { overBlocks, pass, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { solveOn, type Measures } from './measures';

/** Holds the rows that are used, since each scaling needs a Gram matrix of its own. */
export async function measureWide(
  table: Table,
  feed: Feed,
  names: string[],
  work: Work,
): Promise<Measures> {
  const { parts, stats } = await collectRows(table, feed, names.length, work);
  const squares = new Float64Array(names.length);
  for await (const sums of pass(table, work, 'measuring', 'squares', parts, (part) => ({
    part,
    stats,
  }))) {
    addInto(squares, sums);
  }

  return {
    route: 'wide',
    feed,
    names,
    stats,
    squares,
    parts,
    async decompose(positions, standardisation, wanted, solving) {
      const { rows, divisor } = standardisation;
      const slabs = slabsOf(parts, positions, standardisation);
      const gram = zeros(rows, rows);
      for await (const part of pass(table, solving, 'measuring', 'gram', slabs, (slab) => ({
        slab,
      }))) {
        addInto(gram.values, part.values);
      }
      for (let at = 0; at < gram.values.length; at++) gram.values[at] /= divisor;

      const { spectrum, vectors } = await solveOn(table, gram, standardisation, wanted, solving);
      const components = zeros(vectors.rows, positions.length);
      let done = 0;
      for await (const part of pass(table, solving, 'solving', 'directions', slabs, (slab) => ({
        slab,
        vectors,
      }))) {
        for (let row = 0; row < part.rows; row++)
          rowOf(components, row).set(rowOf(part, row), done);
        done += part.columns;
      }
      normaliseRows(components);
      return { ...spectrum, components, unresolved: zeros(0, positions.length) };
    },
  };
}

export async function collectRows(table: Table, feed: Feed, size: number, work: Work) {
  const stats = emptyStats(size);
  const parts: Matrix[] = [];
  for await (const found of overBlocks(table, work, 'measuring', 'collect', { feed })) {
    parts.push(found.part);
    mergeStats(stats, found.stats);
  }
  return { parts, stats };
}
