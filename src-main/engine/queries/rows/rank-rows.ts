import type { Model } from '#shared/decompose/model';
import { namingsOf } from '#shared/decompose/naming';
import type { Scoring } from '#shared/decompose/settings';
import { compositeProjection } from '#shared/output/composite';
import { rankingOf, type Ranking } from '#shared/output/ranking';
import type { Projected } from '#engine/fit/analysis';
import { modelFor } from '#engine/queries/gather/model-for';
import { remembered } from '#engine/runtime/remembered';
import { overBlocks } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** Each holds a few numbers for every row. */
const MOST_KEPT = 2;

const rankingFor = remembered(async (subject: Projected, work, key: string) => {
  const { table, feed } = subject;
  const projection = compositeProjection(await modelFor(subject, JSON.parse(key) as Scoring, work));
  const scores = new Float64Array(table.rows);
  let row = 0;
  for await (const part of overBlocks(table, work, 'measuring', 'gather', { feed, projection })) {
    scores.set(part.values, row);
    row += part.rows;
  }
  return rankingOf(scores);
}, MOST_KEPT);

/** A rank depends on all the rows, so pages and files share one pass over them. */
export function rankRows(subject: Projected, { basis }: Model, work: Work): Promise<Ranking> {
  const { k, scores, rotation, flips } = basis;
  const namings = namingsOf({ flips, componentNames: [] });
  return rankingFor(subject, work, JSON.stringify({ k, scores, rotation, namings }));
}
