import { mergeMoments, momentsOf } from '#shared/decompose/moments';
import { ellipseOf, type Ellipse } from '#shared/diagnose/scores/ellipse';
import type { Payload } from '#shared/protocol/contract';
import type { Analysis } from '#engine/fit/analyse';
import { overBlocks } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { projectionFor } from './scoring';

/** From every fitted row, drawn or not. */
export async function ellipses(
  { table, selection, model }: Analysis,
  { x, y, groups, ...scoring }: Omit<Payload<'ellipses'>, 'analysis'>,
  work: Work,
): Promise<(Ellipse | null)[]> {
  const input = { selection, groups, projection: projectionFor(model, scoring, [x, y]) };
  const totals = Array.from({ length: groups?.names.length ?? 1 }, () => momentsOf([], 2));
  const found = overBlocks(table, work, 'measuring', 'groupMoments', input);
  for await (const parts of found) parts.forEach((part, at) => mergeMoments(totals[at], part));
  return totals.map(ellipseOf);
}
