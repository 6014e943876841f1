import { ProblemError } from '#shared/messages/problem';
import type { Feed } from '#shared/prepare/feed';
import { isChosen, mixesFeatures } from '#shared/prepare/stages';
import { stepFlag } from '#shared/prepare/step-choice';
import { LIMITS } from '#shared/table/limits';
import type { Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { measureTall } from './measure-tall';
import { measureWide } from './measure-wide';
import { positionsIn, type Measures } from './measures';
import { areSameUses } from './row-uses';

/** The eigenproblem is set on the shorter side of the table. */
export function chooseRoute(rows: number, features: number): Measures['route'] {
  if (Math.min(rows, features) > LIMITS.smallerSide) {
    throw new ProblemError('bothSidesTooLarge', { rows, features, limit: LIMITS.smallerSide });
  }
  if (features <= rows) return 'tall';
  if (rows * features > LIMITS.cellsHeldWhole)
    throw new ProblemError('tooManyCells', { limit: LIMITS.cellsHeldWhole });
  return 'wide';
}

/** Goes through the rows, unless earlier measures cover these features over the same rows. */
export async function measure(
  table: Table,
  feed: Feed,
  names: string[],
  work: Work,
  earlier?: Measures,
): Promise<Measures> {
  const route = chooseRoute(table.rows, names.length);
  if (earlier?.route === route && covers(earlier, feed, names)) return earlier;
  return (route === 'tall' ? measureTall : measureWide)(table, feed, names, work);
}

/** What a feature's values depend on. They depend on the other inputs only if a step mixes them. */
function dependenciesOf({ columns, stages, required, anyOf }: Feed): string {
  const steps = stages.filter(isChosen).map((step) => [stepFlag(step), step.beforeFilling]);
  return JSON.stringify([steps, required, anyOf, mixesFeatures(stages) && columns]);
}

const covers = (earlier: Measures, feed: Feed, names: string[]): boolean =>
  areSameUses(earlier.feed.uses, feed.uses) &&
  dependenciesOf(earlier.feed) === dependenciesOf(feed) &&
  !positionsIn(earlier, names).includes(-1);
