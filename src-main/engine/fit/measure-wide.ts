import { normaliseRows, slabsOf } from '#shared/decompose/wide';
import { addInto, rowOf, sharedCopy, zeros } from '#shared/numeric/matrix';
import type { Feed } from '#shared/prepare/feed';
import { pass, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { holdRows } from './hold-rows';
import { solveOn, type Measures } from './measures';

/** Holds the rows that are used, since each scaling needs a Gram matrix of its own. */
export async function measureWide(
  table: Table,
  feed: Feed,
  names: string[],
  work: Work,
): Promise<Measures> {
  const held = await holdRows(table, feed, names, work);
  return {
    ...held,
    route: 'wide',
    async decompose(positions, standardisation, wanted, solving) {
      const { rows, divisor } = standardisation;
      const slabs = slabsOf(held.parts, positions, standardisation);
      const gram = zeros(rows, rows);
      for await (const part of pass(table, solving, 'measuring', 'gram', slabs, (slab) => ({
        slab,
      }))) {
        addInto(gram.values, part.values);
      }
      for (let at = 0; at < gram.values.length; at++) gram.values[at] /= divisor;

      const solved = await solveOn(table, gram, standardisation, wanted, solving);
      const [{ spectrum }, vectors] = [solved, sharedCopy(solved.vectors)];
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
