import type { Payload } from '../../../src-shared/contract';
import { rowOf } from '../../../src-shared/linalg/matrix';
import { rebuiltRows } from '../../../src-shared/pca/rebuilt-rows';
import { reducedRows } from '../../../src-shared/pca/reduced-rows';
import { scoreProjection } from '../../../src-shared/pca/reduction';
import { selectAt } from '../../../src-shared/pca/select';
import type { ReducedPage } from '../../../src-shared/replies';
import { blockValues } from '../block';
import { asExported, blocksOver, textRows } from '../views/pages';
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
