import type { Payload } from '../../../src-shared/contract';
import { PointCollector, sampleRows, sampleSize } from '../../../src-shared/pca/pick-points';
import { rotatedOf, scoreProjection } from '../../../src-shared/pca/reduction';
import type { ScorePoints } from '../../../src-shared/questions/reduce';
import { formsGroups, groupsOf } from '../../../src-shared/table/groups';
import { blockTexts } from '../block';
import type { Analysis } from '../fit/analyse';
import { pass } from '../table';
import type { Work } from '../work';
import { byBlock, gatherTexts } from './gather-rows';

const LABELS_TRIED = 20;
const ROWS_TRIED = 1000;

export async function scorePoints(
  { table, selection, model, withheld }: Analysis,
  { x, y, scores, k = 1, rotation, colourBy }: Omit<Payload<'scorePoints'>, 'analysis'>,
  work: Work,
): Promise<ScorePoints> {
  const projection = scoreProjection(model, { k, scores, rotation }, [x, y]);
  const { eigenvalues, explained } = model.spectrum;
  const isRotated = rotation === 'varimax';
  const deviationOf = (component: number) =>
    isRotated || scores === 'whitened' ? 1 : Math.sqrt(eigenvalues[component]);
  const shareOf = (component: number) =>
    isRotated
      ? (rotatedOf(model, k).variances[component] * explained[0]) / eigenvalues[0]
      : explained[component];
  const most = model.rows + withheld.heldOut + withheld.leftOut;
  let total = 0;
  const sampled = byBlock(table, sampleRows(table.rows, sampleSize(table.rows, most)));
  const collector = new PointCollector();
  const picked = pass(table, work, 'measuring', 'points', sampled, ({ block, rows }) => ({
    block,
    selection,
    projection,
    request: {
      firstRow: block.firstRow,
      sampled: rows,
      centre: [projection.shift[0], projection.shift[1]] as const,
      deviation: [deviationOf(x), deviationOf(y)] as const,
      taken: collector.taken,
    },
  }));
  for await (const { points, scored } of picked) {
    collector.add(points);
    total += scored;
  }

  const points = collector.inRowOrder();
  const rows = points.map((point) => point.row);
  const { uses } = selection;
  return {
    rows: Float64Array.from(rows),
    x: Float64Array.from(points, (point) => point.x),
    y: Float64Array.from(points, (point) => point.y),
    shares: [shareOf(x), shareOf(y)],
    uses: uses && Uint8Array.from(rows, (row) => uses[row]),
    total,
    groups: colourBy === null ? null : groupsOf(await gatherTexts(table, rows, colourBy, work)),
  };
}

/** The first label with a few repeated values. Both ends are tried, since tables come sorted. */
export function groupLabelOf({ table, labels }: Analysis): number | null {
  const tried = labels.slice(0, LABELS_TRIED);
  const ends = [...new Set([table.blocks[0], table.blocks[table.blocks.length - 1]])].map(
    (block) => {
      const rows = sampleRows(block.rows, ROWS_TRIED);
      return blockTexts(block, tried, { rows: new Set(rows) }).map((texts) =>
        rows.map((row) => texts[row]),
      );
    },
  );
  return tried.find((_, index) => formsGroups(ends.flatMap((texts) => texts[index]))) ?? null;
}
