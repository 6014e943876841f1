import { chooseRoute } from '#shared/decompose/route';
import type { KChoice } from '#shared/decompose/settings';
import type { Feed } from '#shared/prepare/feed';
import { isChosen, stepOf, type Stage } from '#shared/prepare/stages';
import { stepFlag } from '#shared/prepare/step-choice';
import type { Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { measureLeading } from './measure-leading';
import { measureTall } from './measure-tall';
import { measureWide } from './measure-wide';
import { positionsIn, type Measures } from './measures';

const MEASURERS = { tall: measureTall, wide: measureWide, leading: measureLeading };

/** Goes through the rows, unless earlier measures cover these features over the same rows. */
export async function measure(
  table: Table,
  feed: Feed,
  names: string[],
  work: Work,
  earlier?: Measures,
  leading?: KChoice,
): Promise<Measures> {
  const route = chooseRoute(table.rows, names.length, leading);
  if (earlier?.route === route && covers(earlier, feed, names)) return earlier;
  return MEASURERS[route](table, feed, names, work);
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
