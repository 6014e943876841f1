import { ProblemError } from '#shared/messages/problem';
import { likelyOrders, readDate, type Period } from '#shared/table/parse/read-date';
import { readingsOf } from '#shared/table/parse/read-number';
import type { Condition } from './condition';

/** How a cell stands to the value: below 0, 0 or above 0, and NaN where it cannot be compared. */
const HOLDS: Record<Condition['relation'], (order: number) => boolean> = {
  '=': (order) => order === 0,
  '!=': (order) => order < 0 || order > 0,
  '<': (order) => order < 0,
  '<=': (order) => order <= 0,
  '>': (order) => order > 0,
  '>=': (order) => order >= 0,
};

/** Null where the value is no number. A gap meets no such condition. */
export function testOfNumbers({ relation, value }: Condition): ((cell: number) => boolean) | null {
  const readings = readingsOf(value);
  if (!readings) return null;
  const limit = Number.isNaN(readings['.']) ? readings[','] : readings['.'];
  return (cell) => HOLDS[relation](cell - limit);
}

/**
 * Which of a column's distinct texts meet the condition: as dates where the value and most of them
 * are dates, and else as text in any letter case. `unread` are those that are no dates among dates.
 */
export function textsThatMeet(
  texts: readonly string[],
  condition: Condition,
  isGap: (text: string) => boolean,
) {
  const { relation, value } = condition;
  const [holds, wanted] = [HOLDS[relation], readDate(value)];
  const dates = wanted.dayFirst || wanted.monthFirst ? texts.map(readDate) : [];
  const unread = texts.filter(
    (text, at) => !isGap(text) && !dates.at(at)?.dayFirst && !dates.at(at)?.monthFirst,
  );
  if (2 * unread.length < texts.filter((text) => !isGap(text)).length) {
    const [meets, other = meets] = likelyOrders(dates).flatMap((order) => {
      const period = wanted[order];
      return period ? [dates.map((date) => holds(against(date[order], period)))] : [];
    }) as (boolean[] | undefined)[];
    if (!meets || meets.some((isMet, at) => isMet !== other?.[at]))
      throw new ProblemError('datesAmbiguous', {
        ...condition,
        example: texts.find((text) => !isGap(text)) ?? '',
      });
    return { meets, unread };
  }
  const isOrder = relation !== '=' && relation !== '!=';
  if (
    isOrder &&
    /^[\d\s.,/:+-]*$/.test(value) !==
      texts.every((text) => isGap(text) || /^[\d\s.,/:+-]*$/.test(text))
  )
    throw new ProblemError('cannotCompare', {
      ...condition,
      example: texts.find((text) => !isGap(text)) ?? '',
    });
  // AA, Aa and aa are three genotypes, so letter case counts where it tells values apart.
  const folded = texts.filter((text) => text.toLowerCase() === value.toLowerCase());
  const sensitivity = folded.length > 1 && folded.includes(value) ? 'variant' : 'accent';
  const { compare } = new Intl.Collator('en', { numeric: isOrder, sensitivity });
  const orderOf = (text: string) => {
    if (value === '') return Number(!isGap(text));
    const order = compare(text, value);
    return order !== 0 && isGap(text) ? NaN : order;
  };
  return { meets: texts.map((text) => holds(orderOf(text))), unread: [] };
}

/** A day is neither before nor after the month that it lies in. */
function against(date: Period | null, { start, end }: Period): number {
  if (!date) return NaN;
  return date.start < start ? -1 : Number(date.start >= end);
}
