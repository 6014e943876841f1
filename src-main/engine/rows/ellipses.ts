import type { Payload } from '../../../src-shared/contract';
import { ellipseOf, type Ellipse } from '../../../src-shared/pca/ellipse';
import { mergeMoments, momentsOf } from '../../../src-shared/pca/moments';
import type { Analysis } from '../fit/analyse';
import { overBlocks } from '../table';
import type { Work } from '../work';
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
