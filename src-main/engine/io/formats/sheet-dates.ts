// A sheet stores a date as a count of days, which only the cell's format tells from a number.
import { dateText, DAY_MS, durationText } from './grid-text';

export type DateKind = 'date' | 'time' | 'duration';

/** The ids of the formats that need no definition (ECMA-376, part 1, 18.8.30), as ranges. */
const BUILT_IN: [first: number, last: number, kind: DateKind][] = [
  [18, 21, 'time'],
  [14, 22, 'date'],
  [32, 33, 'time'],
  [27, 36, 'date'],
  [46, 46, 'duration'],
  [45, 47, 'time'],
  [50, 58, 'date'],
  [79, 79, 'duration'],
  [75, 76, 'time'],
  [78, 80, 'time'],
  [71, 81, 'date'],
];
/** Quoted and escaped text, padding, colours, conditions and locales. */
const DECORATION = /"[^"]*"|[\\_*].|\[(?!h+\]|m+\]|s+\])[^[\]]*\]|general|am\/pm|a\/p/g;
const DAY_ZERO = Date.UTC(1899, 11, 30);
const DAYS_TO_1904 = 1462;
const DAYS_TO_10000 = 2_958_466;
/** Spreadsheets count a 29 February 1900, which never was. */
const FALSE_LEAP_DAY = 60;

/** A format that the workbook defines overrules the built-in one of its id. */
export function dateKind(id: number, code: string | undefined): DateKind | undefined {
  if (!code) return BUILT_IN.find(([first, last]) => id >= first && id <= last)?.[2];
  const section = code
    .toLowerCase()
    .replace(DECORATION, '')
    .replace(/(s\]?)[.,]0+/g, '$1')
    .replace(/b[12]/g, '')
    .split(';')
    .find((part) => /[ymdhse]|aaa/.test(part) && !/[0#?%cfi-ln-qt-xz]/.test(part));
  if (section === undefined) return undefined;
  if (section.includes('[')) return 'duration';
  return /[hs]/.test(section) && !/[yd]/.test(section) ? 'time' : 'date';
}

/** Nothing where the number is beyond any date. */
export function serialText(days: number, kind: DateKind, from1904: boolean): string | undefined {
  if (Math.abs(days) >= DAYS_TO_10000) return undefined;
  const ms = Math.round(days * DAY_MS);
  const day = Math.floor(ms / DAY_MS);
  // A time format may hide the date of a moment, or the days of a sum of times.
  const isSpan = { duration: true, time: day < 366, date: day === 0 && !from1904 }[kind];
  if (isSpan) return durationText(ms);
  const after = (more: number) => dateText(new Date(DAY_ZERO + ms + more * DAY_MS));
  if (from1904) return after(DAYS_TO_1904);
  if (day === FALSE_LEAP_DAY) return after(0).replace('02-28', '02-29');
  return after(day > 0 && day < FALSE_LEAP_DAY ? 1 : 0);
}

const ISO_MOMENT = /^(\d{4}-\d\d-\d\d)?[T ]?(?:(\d\d):(\d\d)(?::([\d.]+))?)?(Z|[+-]\d\d:?\d\d)?$/;
const ISO_SPAN = /^(-?)P(?:([\d.]+)D)?(?:T(?:([\d.]+)H)?(?:([\d.]+)M)?(?:([\d.]+)S)?)?$/;

const msOf = (hours = '0', minutes = '0', seconds = '0') =>
  Math.round(1000 * (3600 * Number(hours) + 60 * Number(minutes) + Number(seconds)));

/** Strict workbooks write dates in ISO 8601. The computer's time zone has no say in them. */
export function isoText(text: string, kind: DateKind | undefined): string {
  const span = ISO_SPAN.exec(text);
  if (span) {
    const [, sign, days = '0', hours, minutes, seconds] = span;
    return sign + durationText(Math.round(Number(days) * DAY_MS) + msOf(hours, minutes, seconds));
  }
  const moment = ISO_MOMENT.exec(text);
  if (!moment) return text;
  const [, date = '1899-12-30', hours, minutes, seconds, zone = 'Z'] = moment;
  const ms = Date.parse(`${date}T00:00${zone}`) + msOf(hours, minutes, seconds) - DAY_ZERO;
  if (Number.isNaN(ms)) return text;
  const isSpan = kind === 'duration' || (ms >= 0 && ms < DAY_MS);
  return isSpan ? durationText(ms) : dateText(new Date(DAY_ZERO + ms));
}
