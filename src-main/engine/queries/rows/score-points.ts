import { titlesOf } from '#shared/decompose/component-name';
import { scoreProjection, type Model } from '#shared/decompose/model';
import { PointCollector } from '#shared/diagnose/scores/pick-points';
import type { ScorePoints } from '#shared/protocol/questions/reduce';
import type { Projected } from '#engine/fit/analysis';
import type { Asked } from '#engine/queries/gather/answerer';
import { pass } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { drawnRows, sampleByBlock } from './drawn-rows';

/** The points to draw on two components, in row order, and how many rows have scores. */
export async function pickScores(
  analysis: Projected,
  { model, x, y }: { model: Model; x: number; y: number },
  work: Work,
  most?: number,
) {
  const { table, feed } = analysis;
  const projection = scoreProjection(model, [x, y]);
  const { hasUnitScores, variances } = model.basis;
  const deviationOf = (component: number) => (hasUnitScores ? 1 : Math.sqrt(variances[component]));
  const collector = new PointCollector();
  const sampled = await sampleByBlock(analysis, work, most);
  const picked = pass(table, work, 'measuring', 'points', sampled, ({ block, rows }) => ({
    block,
    feed,
    projection,
    request: {
      firstRow: block.firstRow,
      sampled: rows,
      centre: [projection.shift[0], projection.shift[1]] as const,
      deviation: [deviationOf(x), deviationOf(y)] as const,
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
  analysis: Projected,
  question: Asked<'scorePoints'>,
  work: Work,
  most?: number,
): Promise<ScorePoints> {
  const { points, total } = await pickScores(analysis, question, work, most);
  const rows = points.map((point) => point.row);
  const { shares } = question.model.basis;
  return {
    ...(await drawnRows(analysis, { rows, total }, question, work)),
    x: Float64Array.from(points, (point) => point.x),
    y: Float64Array.from(points, (point) => point.y),
    shares: [shares[question.x], shares[question.y]],
    ...titlesOf(question.model.basis),
  };
}
