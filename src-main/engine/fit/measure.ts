import type { Preparation } from '#shared/decompose/settings';
import { ProblemError } from '#shared/messages/problem';
import { LIMITS } from '#shared/table/limits';
import type { Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { chooseSelection, rowNeeds } from './choose-selection';
import { measureTall } from './measure-tall';
import { measureWide } from './measure-wide';
import type { Measures } from './measures';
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
  features: number[],
  preparation: Preparation,
  uses: Uint8Array | null,
  work: Work,
  earlier?: Measures,
): Promise<Measures> {
  const route = chooseRoute(table.rows, features.length);
  if (
    earlier?.route === route &&
    areSameUses(earlier.selection.uses, uses) &&
    covers(earlier, table, features, preparation)
  )
    return earlier;
  const selection = await chooseSelection(table, features, preparation, uses, work);
  return (route === 'tall' ? measureTall : measureWide)(table, selection, work);
}

function covers(
  { selection }: Measures,
  table: Table,
  features: number[],
  { log, missing }: Preparation,
): boolean {
  const measured = new Set(selection.columns);
  const { required, anyOf } = rowNeeds(table, features, missing === 'mean');
  return (
    selection.log === log &&
    features.every((feature) => measured.has(feature)) &&
    String(selection.required) === String(required) &&
    String(selection.anyOf) === String(anyOf)
  );
}
