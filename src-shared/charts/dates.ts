// Dates are milliseconds on the clock that they were written by, so every zone here is UTC.
import type { Span } from './zoom';

const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
const MONTH = 30.44 * DAY;

const times = (unit: number, counts: number[]) => counts.map((count) => count * unit);
const CLOCK_STEPS = [
  ...times(SECOND, [1, 5, 15, 30]),
  ...times(MINUTE, [1, 5, 15, 30]),
  ...times(HOUR, [1, 3, 6, 12]),
  ...times(DAY, [1, 2, 7, 14]),
];
const MONTH_STEPS = [1, 2, 3, 6, ...times(12, [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000])];

/** The pixels that a tick's text needs, with a gap. */
const ROOM = { year: 48, month: 64, day: 80, moment: 128 };

const iso = (time: number) => new Date(time).toISOString().replace('T', ' ');
const upTo = (length: number) => (time: number) => iso(time).slice(0, length);

/** As ISO 8601 has it, which reads the same in every language. Midnight is not written. */
export function formatDate(time: number): string {
  return upTo(time % DAY === 0 ? 10 : time % MINUTE === 0 ? 16 : 19)(time);
}

function multiples({ min, max }: Span, step: number): number[] {
  const first = Math.ceil(min / step);
  return Array.from({ length: Math.floor(max / step) - first + 1 }, (_, at) => (first + at) * step);
}

function monthsSinceYear0(time: number): number {
  const date = new Date(time);
  return 12 * date.getUTCFullYear() + date.getUTCMonth();
}

/** Round moments of the calendar for an axis of this many pixels, and how to write them. */
export function dateTicks(span: Span, length: number) {
  const fits = (step: number, room: number) => (step / (span.max - span.min)) * length >= room;
  const step = CLOCK_STEPS.find((each) => fits(each, each < DAY ? ROOM.moment : ROOM.day));
  if (step)
    return {
      values: multiples(span, step),
      format: upTo(step < MINUTE ? 19 : step < DAY ? 16 : 10),
    };
  const months =
    MONTH_STEPS.find((each) => fits(each * MONTH, each < 12 ? ROOM.month : ROOM.year)) ?? Infinity;
  const values = multiples(
    { min: monthsSinceYear0(span.min), max: monthsSinceYear0(span.max) },
    months,
  )
    .map((month) => new Date(0).setUTCFullYear(0, month))
    .filter((time) => time >= span.min);
  return { values, format: upTo(months < 12 ? 7 : 4) };
}
