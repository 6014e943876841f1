import { ProblemError } from '#shared/messages/problem';
import type { Feed } from '#shared/prepare/feed';
import { isChosen, stepOf, type Stage } from '#shared/prepare/stages';
import { stepFlag } from '#shared/prepare/step-choice';
import { LIMITS } from '#shared/table/limits';
import type { Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { measureTall } from './measure-tall';
import { measureWide } from './measure-wide';
import { positionsIn, type Measures } from './measures';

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

export const stagesKey = (stages: readonly Stage[]): string =>
  JSON.stringify(
    stages.map((stage) =>
      isChosen(stage) ? [stepFlag(stage), stage.beforeFilling] : [stage.name, stage.options],
    ),
  );

export const haveSameRows = (a: Feed, b: Feed): boolean =>
  areSameMarks(a.uses, b.uses) &&
  areSameMarks(a.unscored, b.unscored) &&
  JSON.stringify([a.required, a.anyOf]) === JSON.stringify([b.required, b.anyOf]);

const areSameMarks = (a?: Uint8Array | null, b?: Uint8Array | null): boolean =>
  a && b ? Buffer.compare(a, b) === 0 : !a && !b;

/** A feature's values depend on the other inputs only if a stage mixes them. */
function covers(earlier: Measures, feed: Feed, names: string[]): boolean {
  const mixes = feed.stages.some((stage) => stepOf(stage).mixes !== 'nothing');
  return (
    haveSameRows(earlier.feed, feed) &&
    stagesKey(earlier.feed.stages) === stagesKey(feed.stages) &&
    (!mixes || String(earlier.feed.columns) === String(feed.columns)) &&
    !positionsIn(earlier, names).includes(-1)
  );
}
