/** A stretch of time in milliseconds, on the clock that it was written by. `end` is not in it. */
export interface Period {
  start: number;
  end: number;
}

/** 03/04/2024 has two readings, and only its column can tell which is meant. */
export type DateReadings = Record<'dayFirst' | 'monthFirst', Period | null>;

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH_NAME = new RegExp(`\\b(${MONTHS.join('|')})[a-z]*\\.?`);
const TIME = /[t\s]+(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))?\s*([ap]m)?\s*(?:z|utc|[+-]\d\d:?\d\d)?$/;
const SECOND = 1000;
/** Spreadsheets read 29 as 2029 and 30 as 1930. Data is seldom from the future, or that old. */
const LAST_SHORT_YEAR = 49;

/** Reads a year, a quarter, a month, a day or a moment, as people and spreadsheets write them. */
export function readDate(typed: string): DateReadings {
  const text = typed.normalize('NFKC').trim().toLowerCase();
  const time = TIME.exec(text);
  const date = text.slice(0, time?.index).replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  const periodIn = (isDayFirst: boolean) => {
    const day = periodOf(date, isDayFirst);
    return day && time ? momentIn(day, time) : day;
  };
  return { dayFirst: periodIn(true), monthFirst: periodIn(false) };
}

function periodOf(date: string, isDayFirst: boolean): Period | null {
  const quarter = /^(\d{4})[\s-]?q([1-4])$/.exec(date);
  if (quarter) {
    const [year, next] = [Number(quarter[1]), 3 * Number(quarter[2])];
    return { start: Date.UTC(year, next - 3), end: Date.UTC(year, next) };
  }
  const named = MONTHS.indexOf(MONTH_NAME.exec(date)?.[1] ?? '') + 1;
  const digits = date.replace(MONTH_NAME, '-').replace(/(?<=\d)(?:st|nd|rd|th)\b/, '');
  if (!/^[\d\s,./年月日-]+$/.test(digits)) return null;
  const parts = digits.match(/\d+/g) ?? [];
  const isYearFirst = parts.at(0)?.length === 4;
  const written = (isYearFirst ? parts.shift() : parts.pop()) ?? '';
  const numbers = parts.map(Number);
  const isDay = numbers.length + Math.sign(named) === 2;
  if (written.length !== 4 && !(written.length === 2 && isDay)) return null;
  if (isDayFirst && !isYearFirst) numbers.reverse();
  const short = Number(written) + (Number(written) > LAST_SHORT_YEAR ? 1900 : 2000);
  return calendar(
    written.length === 4 ? Number(written) : short,
    named ? [named, ...numbers] : numbers,
  );
}

function calendar(year: number, rest: number[]): Period | null {
  const [month = 1, day = 1] = rest;
  const start = new Date(Date.UTC(year, month - 1, day));
  if (start.getUTCMonth() !== month - 1 || start.getUTCDate() !== day) return null;
  const end = [Date.UTC(year + 1, 0), Date.UTC(year, month), Date.UTC(year, month - 1, day + 1)].at(
    rest.length,
  );
  return end === undefined ? null : { start: start.getTime(), end };
}

function momentIn({ start }: Period, time: (string | undefined)[]): Period {
  const [, hour, minute, second, half] = time;
  const hours = half ? (Number(hour) % 12) + (half === 'pm' ? 12 : 0) : Number(hour);
  const moment = start + ((hours * 60 + Number(minute)) * 60 + Number(second ?? 0)) * SECOND;
  return { start: moment, end: moment + (second ? SECOND : 60 * SECOND) };
}

/** The orders of day and month that read the most of these dates: both, where none tells. */
export function likelyOrders(dates: readonly DateReadings[]): (keyof DateReadings)[] {
  const orders = ['dayFirst', 'monthFirst'] as const;
  const counts = orders.map((order) => dates.filter((date) => date[order]).length);
  return orders.filter((_, at) => counts[at] > 0 && counts[at] === Math.max(...counts));
}
