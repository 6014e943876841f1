import { titlesOf } from '#shared/decompose/component-name';
import { scoreProjection } from '#shared/decompose/model';
import { firstComponents } from '#shared/decompose/project';
import type { ScoreCloud } from '#shared/protocol/questions/rows';
import type { Projected } from '#engine/fit/analysis';
import type { Asked } from '#engine/queries/gather/answerer';
import { gatherRows } from '#engine/queries/gather/gather-rows';
import type { Work } from '#engine/runtime/work';
import { drawnRows } from './drawn-rows';
import { pickScores } from './score-points';

/** Fewer than one plot has, since these are drawn many times over, or anew for every turn. */
const MOST_POINTS = 2000;

/** The same rows on each of the first few components, with the extremes of them all. */
export async function scoreCloud(
  analysis: Projected,
  question: Asked<'scoreCloud'>,
  work: Work,
): Promise<ScoreCloud> {
  const { model } = question;
  const count = Math.min(model.basis.count, question.count);
  const components = firstComponents(count);
  const picked = new Set<number>();
  let total = 0;
  for (let x = 0; x < count; x += 2) {
    const pair = { ...question, x, y: (x + 1) % count };
    const found = await pickScores(
      analysis,
      pair,
      work,
      question.isDense ? undefined : MOST_POINTS,
    );
    for (const { row } of found.points) picked.add(row);
    total = found.total;
  }
  const rows = [...picked].sort((a, b) => a - b);
  const projection = scoreProjection(model, components);
  const { values } = await gatherRows(analysis, rows, work, projection);
  return {
    ...(await drawnRows(analysis, { rows, total }, question, work)),
    scores: components.map((j) => Float64Array.from(rows, (_, i) => values[i * count + j])),
    shares: model.basis.shares.slice(0, count),
    ...titlesOf(model.basis),
  };
}
