import { scoreProjection } from '#shared/decompose/basis';
import { rebuiltRows } from '#shared/diagnose/output/rebuilt-rows';
import { reducedRows } from '#shared/diagnose/output/reduced-rows';
import { rowOf } from '#shared/numeric/matrix';
import { selectAt } from '#shared/prepare/feed';
import type { Payload } from '#shared/protocol/contract';
import type { ReducedPage } from '#shared/protocol/parts/replies';
import { asExported, blocksOver, textRows } from '#engine/queries/cells/pages';
import { blockValues } from '#engine/runtime/blocks/block';
import { appliedExtras, rebuildingBy } from './export-applied';
import type { Applied } from './match-model';

/** A few rows of what `exportApplied` writes. */
export async function appliedPage(
  applied: Applied,
  page: Omit<Payload<'appliedPage'>, 'table'>,
): Promise<ReducedPage> {
  const { table, selection, labels, model, scoring } = applied;
  const ends = [page.columns.start, page.columns.start + page.columns.count];
  const [first, end] = ends.map((column) => Math.max(column - labels.length, 0));
  const extras = await appliedExtras(applied, page);
  const cells = blocksOver(table, page.rows).flatMap(({ block, rows }) => {
    const values = selectAt(blockValues(block), selection, rows);
    const numbers =
      page.kind === 'reduced'
        ? reducedRows(values, null, scoreProjection(model, scoring), extras)
        : rebuiltRows(values, null, rebuildingBy(applied), extras);
    return textRows(block, rows, labels.slice(...ends)).map((texts, at) =>
      asExported(texts, rowOf(numbers, at).subarray(first, end)),
    );
  });
  return { cells };
}
