import { shareOf } from '#shared/decompose/basis';
import { rotates } from '#shared/decompose/settings';
import { PointCollector, sampleRows } from '#shared/diagnose/scores/pick-points';
import type { Payload } from '#shared/protocol/contract';
import type { ScorePoints } from '#shared/protocol/questions/reduce';
import { formsGroups } from '#shared/table/columns/groups';
import type { Analysis } from '#engine/fit/analyse';
import { blockTexts } from '#engine/runtime/blocks/block';
import { pass } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { drawnRows, sampleByBlock, type Plotted } from './drawn-rows';
import { deviationOf, projectionFor, type Scoring } from './scoring';

const LABELS_TRIED = 20;
const ROWS_TRIED = 1000;

/** The points to draw on two components, in row order, and how many rows have scores. */
export async function pickScores(
  analysis: Plotted,
  question: Scoring & { x: number; y: number },
  work: Work,
  most?: number,
) {
  const { table, selection, model } = analysis;
  const { x, y } = question;
  const projection = projectionFor(model, question, [x, y]);
  const collector = new PointCollector();
  const sampled = sampleByBlock(analysis, most);
  const picked = pass(table, work, 'measuring', 'points', sampled, ({ block, rows }) => ({
    block,
    selection,
    projection,
    request: {
      firstRow: block.firstRow,
      sampled: rows,
      centre: [projection.shift[0], projection.shift[1]] as const,
      deviation: [deviationOf(model, question, x), deviationOf(model, question, y)] as const,
      taken: collector.taken,
    },
  }));
  let total = 0;
  for await (const { points, scored } of picked) {
    collector.add(points);
    total += scored;
  }
  return { points: collector.inRowOrder(), total };
}

export async function scorePoints(
  analysis: Plotted,
  question: Omit<Payload<'scorePoints'>, 'analysis'>,
  work: Work,
  most?: number,
): Promise<ScorePoints> {
  const { points, total } = await pickScores(analysis, question, work, most);
  const rows = points.map((point) => point.row);
  const share = (component: number) => shareOf(analysis.model, question, component);
  return {
    ...(await drawnRows(analysis, { rows, total }, question, work)),
    x: Float64Array.from(points, (point) => point.x),
    y: Float64Array.from(points, (point) => point.y),
    shares: [share(question.x), share(question.y)],
    isRotated: rotates(question),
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
