import { scoreProjection } from '#shared/decompose/model';
import { mergeMoments, momentsOf } from '#shared/decompose/moments';
import { ellipseOf, type Ellipse } from '#shared/diagnose/scores/ellipse';
import type { Projected } from '#engine/fit/analysis';
import type { Asked } from '#engine/queries/gather/answerer';
import { overBlocks } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** From every fitted row, drawn or not. */
export async function ellipses(
  { table, feed }: Projected,
  { model, x, y, groups }: Asked<'ellipses'>,
  work: Work,
): Promise<(Ellipse | null)[]> {
  const input = { feed, groups, projection: scoreProjection(model, [x, y]) };
  const totals = Array.from({ length: groups?.names.length ?? 1 }, () => momentsOf([], 2));
  const found = overBlocks(table, work, 'measuring', 'groupMoments', input);
  for await (const parts of found) parts.forEach((part, at) => mergeMoments(totals[at], part));
  return totals.map(ellipseOf);
}
