import type { Model } from '#shared/decompose/model';
import { diagnosisOf, scoreVariances, type Diagnosis } from '#shared/diagnose/outliers/distances';
import {
  emptyTallies,
  joined,
  worstAmong,
  type Flagged,
  type Outlier,
} from '#shared/diagnose/outliers/outliers';
import { PointCollector } from '#shared/diagnose/scores/pick-points';
import { sharedCopy } from '#shared/numeric/matrix';
import type { Outliers } from '#shared/protocol/questions/rows';
import type { Projected } from '#engine/fit/analysis';
import type { Asked } from '#engine/queries/gather/answerer';
import { pass } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { drawnRows, sampleByBlock } from './drawn-rows';
import { limitsInUse } from './limits';

/** In shared memory, or a wide table's components would be copied for every block. */
export function sharedDiagnosis(model: Model, k: number): Diagnosis {
  const { components, projection, ...rest } = diagnosisOf(model, k);
  return {
    ...rest,
    components: sharedCopy(components),
    projection: { ...projection, weights: sharedCopy(projection.weights) },
  };
}

/** Judges every row by T² and Q, in one pass. Unless it `listsAll`, only the worst are kept. */
export async function findOutliers(
  analysis: Projected,
  { model, confidence }: Asked<'outliers'>,
  work: Work,
  { mostDrawn, listsAll = true }: { mostDrawn?: number; listsAll?: boolean } = {},
): Promise<Outliers> {
  const [{ table, feed }, { k }] = [analysis, model.basis];
  const limits = await limitsInUse(analysis, k, confidence, work);
  const diagnosis = sharedDiagnosis(model, k);
  const collector = new PointCollector();
  const grid = { ...spreadsOf(model, k), taken: collector.taken };
  const sampled = await sampleByBlock(analysis, work, mostDrawn);
  const judged = pass(table, work, 'measuring', 'judgeRows', sampled, ({ block, rows }) => ({
    ...{ block, feed, diagnosis, limits },
    request: { ...grid, firstRow: block.firstRow, sampled: rows },
  }));

  const tallies = emptyTallies();
  let worst: Outlier[] = [];
  const flagged: Flagged[] = [];
  for await (const part of judged) {
    collector.add(part.points);
    for (const kind of ['training', 'newRows'] as const) {
      tallies[kind].rows += part.tallies[kind].rows;
      tallies[kind].found += part.tallies[kind].found;
    }
    worst = worstAmong([...worst, ...part.worst]);
    if (listsAll) flagged.push(part.flagged);
  }

  const points = collector.inRowOrder();
  const rows = points.map(({ row }) => row);
  const total = tallies.training.rows + tallies.newRows.rows;
  return {
    ...(await drawnRows(analysis, { rows, total }, { colourBy: null }, work)),
    t2: Float64Array.from(points, ({ x }) => x),
    q: Float64Array.from(points, ({ y }) => y),
    limits,
    tallies,
    worst,
    flagged: joined(flagged),
  };
}

/** The means and standard deviations that T² and Q would have in normal data. */
function spreadsOf(model: Model, k: number) {
  const beyond = scoreVariances(model).slice(k, model.decomposition.maxK);
  const sumOf = (power: number) => beyond.reduce((sum, value) => sum + value ** power, 0);
  return {
    centre: [k, sumOf(1)],
    deviation: [Math.sqrt(2 * k), Math.sqrt(2 * sumOf(2)) || Infinity],
  } as const;
}
