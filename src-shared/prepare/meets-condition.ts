import { ProblemError } from '#shared/messages/problem';
import { warningNote } from '#shared/table/note';
import {
  likelyOrders,
  readDate,
  type DateReadings,
  type Period,
} from '#shared/table/parse/read-date';
import { readingsOf } from '#shared/table/parse/read-number';
import type { DecimalMark } from '#shared/table/settings';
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

/**
 * Null where the value is no number. One such as 1,500 is read as the column's own cells are. A gap
 * meets no such condition.
 */
export function testOfNumbers(
  { relation, value }: Condition,
  mark: DecimalMark,
): ((cell: number) => boolean) | null {
  const readings = readingsOf(value);
  if (!readings) return null;
  const limit = Number.isNaN(readings[mark]) ? readings[mark === '.' ? ',' : '.'] : readings[mark];
  return (cell) => HOLDS[relation](cell - limit);
}

const isDate = ({ dayFirst, monthFirst }: DateReadings) => dayFirst !== null || monthFirst !== null;
const isWordless = (text: string) => !/\p{L}/u.test(text);

/**
 * Which of a column's distinct texts meet the condition: as dates where the value and most of them
 * are dates, and else as text.
 */
export function textsThatMeet(
  texts: readonly string[],
  condition: Condition,
  isGap: (text: string) => boolean,
) {
  const { relation, value } = condition;
  const filled = texts.filter((text) => !isGap(text));
  const refusal = { ...condition, example: filled.at(0) ?? '' };
  const wanted = readDate(value);
  const dates = isDate(wanted) ? texts.map(readDate) : null;
  const unread = dates ? texts.filter((text, at) => !isDate(dates[at]) && !isGap(text)) : filled;
  if (dates && 2 * unread.length < filled.length) {
    const onlyReading = wanted.dayFirst ?? wanted.monthFirst;
    const answers = likelyOrders(dates).map((order) =>
      dates.map((date) => HOLDS[relation](against(date[order], wanted[order] ?? onlyReading))),
    );
    if (answers.some((answer) => String(answer) !== String(answers[0])))
      throw new ProblemError('datesAmbiguous', refusal);
    const params = { column: condition.column, texts: unread.slice(0, 5) };
    return { meets: answers[0], notes: unread.length > 0 ? [warningNote('notDates', params)] : [] };
  }
  const isBySize = relation !== '=' && relation !== '!=';
  // The order of the alphabet is no answer to a question about numbers or dates.
  if (isBySize && (isWordless(value) || filled.every(isWordless)))
    throw new ProblemError('cannotCompare', refusal);
  // AA, Aa and aa are three genotypes, so letter case counts where it tells values apart.
  const alike = texts.filter((text) => text.toLowerCase() === value.toLowerCase());
  const isCaseKept = alike.length > 1 && alike.includes(value);
  const { compare } = new Intl.Collator('en', {
    numeric: isBySize,
    sensitivity: isCaseKept ? 'variant' : 'accent',
  });
  const orderOf = (text: string) => {
    if (value === '') return Number(!isGap(text));
    const order = compare(text, value);
    return order !== 0 && isGap(text) ? NaN : order;
  };
  const notes = isCaseKept
    ? [warningNote('levelsAlike', { column: condition.column, levels: alike })]
    : [];
  if (relation === '!=' && !isGap(value) && !filled.some((text) => orderOf(text) === 0))
    notes.push(warningNote('excludesNoValue', { ...condition, values: filled.slice(0, 200) }));
  return { meets: texts.map((text) => HOLDS[relation](orderOf(text))), notes };
}

/** A day is neither before nor after the month that it lies in. */
function against(date: Period | null, wanted: Period | null): number {
  if (!date || !wanted) return NaN;
  return date.start < wanted.start ? -1 : Number(date.start >= wanted.end);
}
