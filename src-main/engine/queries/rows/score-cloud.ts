import { shareOf } from '#shared/decompose/basis';
import { firstComponents } from '#shared/decompose/project';
import { rotates } from '#shared/decompose/settings';
import type { Payload } from '#shared/protocol/contract';
import { CLOUD_COMPONENTS, type ScoreCloud } from '#shared/protocol/questions/rows';
import type { Analysis } from '#engine/fit/analyse';
import { gatherRows } from '#engine/queries/gather/gather-rows';
import type { Work } from '#engine/runtime/work';
import { drawnRows } from './drawn-rows';
import { pickScores } from './score-points';
import { projectionFor } from './scoring';

/** Fewer than one plot has, since these are drawn six times over, or anew for every turn. */
const MOST_POINTS = 2000;

/** The same rows on each of the first few components, with the extremes of them all. */
export async function scoreCloud(
  analysis: Analysis,
  question: Omit<Payload<'scoreCloud'>, 'analysis'>,
  work: Work,
): Promise<ScoreCloud> {
  const { model } = analysis;
  const isVarimax = question.rotation === 'varimax';
  const count = Math.min(isVarimax ? (question.k ?? 1) : model.spectrum.rank, CLOUD_COMPONENTS);
  const components = firstComponents(count);
  const picked = new Set<number>();
  let total = 0;
  for (let x = 0; x < count; x += 2) {
    const pair = { ...question, x, y: (x + 1) % count };
    const found = await pickScores(analysis, pair, work, MOST_POINTS);
    for (const { row } of found.points) picked.add(row);
    total = found.total;
  }
  const rows = [...picked].sort((a, b) => a - b);
  const projection = projectionFor(model, question, components);
  const { values } = await gatherRows(analysis, rows, work, projection);
  return {
    ...(await drawnRows(analysis, { rows, total }, question, work)),
    scores: components.map((j) => Float64Array.from(rows, (_, i) => values[i * count + j])),
    shares: components.map((j) => shareOf(model, question, j)),
    isRotated: rotates(question),
  };
}
