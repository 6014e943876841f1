import type { Column } from '#shared/table/column';
import { likelyOrders, readDate, type DateReadings } from '#shared/table/parse/read-date';

/** How a column writes its dates. A `serial` counts days as spreadsheets do. */
export interface Dating {
  form: keyof DateReadings | 'serial';
  /** Whether day and month could as well be the other way round. */
  isGuessed: boolean;
}

const LEAST_SHARE = 0.9;
/** Reading dates is slow, and a few cells tell that most columns have none. */
const FIRST_TRIED = 20;
const DAY = 86_400_000;
const SERIAL = { least: 10_000, most: 100_000, of1970: 25_569 };

/** In milliseconds, or NaN for what is no date. */
export function timeOf(text: string, form: Dating['form']): number {
  if (form !== 'serial') return readDate(text)[form]?.start ?? NaN;
  const days = Number(text.replace(',', '.'));
  const isDate = days >= SERIAL.least && days <= SERIAL.most;
  return isDate ? Math.round(((days - SERIAL.of1970) * DAY) / 1000) * 1000 : NaN;
}

function longestGap(times: number[]): number {
  const sorted = times.filter(Number.isFinite).sort((a, b) => a - b);
  return sorted.reduce((most, time, at) => Math.max(most, time - (sorted[at - 1] ?? time)), 0);
}

/** From a sample of its cells without gaps. Null for a column that is not of dates. */
export function datingOf({ content, reason }: Column, texts: string[]): Dating | null {
  if (texts.length === 0 || (content === 'numbers' && reason !== 'date')) return null;
  const isDate = (text: string) => likelyOrders([readDate(text)]).length > 0;
  if (content === 'text' && !texts.slice(0, FIRST_TRIED).some(isDate)) return null;
  const orders = likelyOrders(texts.map(readDate));
  const readings = (orders.length > 0 || content === 'text' ? orders : (['serial'] as const))
    .map((form) => ({ form, times: texts.map((text) => timeOf(text, form)) }))
    .filter(({ times }) => times.filter(Number.isFinite).length >= LEAST_SHARE * texts.length)
    // The wrong way round, months become a few days of January and then nothing for a year.
    .sort((a, b) => longestGap(a.times) - longestGap(b.times));
  if (readings.length === 0) return null;
  const [{ form, times }] = readings;
  return { form, isGuessed: readings.some((other) => String(other.times) !== String(times)) };
}
