import {
  PointCollector,
  sampleRows,
  sampleSize,
  type Point,
} from '../../../src-shared/pca/pick-points';
import { projectionOf } from '../../../src-shared/pca/project';
import type { ScoreKind } from '../../../src-shared/pca/settings';
import type { ScorePoints } from '../../../src-shared/replies';
import { formsGroups, groupsOf } from '../../../src-shared/table/groups';
import { blockTexts, type Block } from '../block';
import type { Analysis } from '../fit/analyse';
import { pass, type Table } from '../table';
import type { Work } from '../work';

const LABELS_TRIED = 20;
const ROWS_TRIED = 1000;

export async function scorePoints(
  { table, selection, model }: Analysis,
  { x, y, scores, colourBy }: { x: number; y: number; scores: ScoreKind; colourBy: number | null },
  work: Work,
): Promise<ScorePoints> {
  const projection = projectionOf(model, [x, y], scores);
  const deviationOf = (component: number) =>
    scores === 'whitened' ? 1 : Math.sqrt(model.spectrum.eigenvalues[component]);
  const sampled = byBlock(table, sampleRows(table.rows, sampleSize(table.rows, model.rows)));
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
  for await (const points of picked) collector.add(points);

  const points = collector.inRowOrder();
  return {
    rows: Float64Array.from(points, (point) => point.row),
    x: Float64Array.from(points, (point) => point.x),
    y: Float64Array.from(points, (point) => point.y),
    total: model.rows,
    groups: colourBy === null ? null : groupsOf(await labelsOf(table, points, colourBy, work)),
  };
}

/** Deals ascending row positions out to the blocks, as positions within each. */
function byBlock({ blocks }: Table, positions: number[]): { block: Block; rows: number[] }[] {
  let next = 0;
  return blocks.map((block) => {
    const rows = [];
    while (positions[next] < block.firstRow + block.rows)
      rows.push(positions[next++] - block.firstRow);
    return { block, rows };
  });
}

async function labelsOf(
  table: Table,
  points: Point[],
  column: number,
  work: Work,
): Promise<string[]> {
  const wanted = byBlock(
    table,
    points.map((point) => point.row),
  ).filter(({ rows }) => rows.length > 0);
  const labels: string[] = [];
  let next = 0;
  const found = pass(table, work, 'reading', 'texts', wanted, ({ block, rows }) => ({
    block,
    columns: [column],
    rows: new Set(rows),
  }));
  for await (const [texts] of found)
    for (const row of wanted[next++].rows) labels.push(texts[row] ?? '');
  return labels;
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
