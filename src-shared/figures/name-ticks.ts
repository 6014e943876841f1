import type { Axis } from './figure';
import { shortNames } from './short-names';
import { widest } from './text-width';
import type { Tick } from './ticks';

/** Names this short read better upright with some passed over than turned. */
const SHORT_NAME = 36;
const NAME_GAP = 5;
const SLANTED_SPACING = 15;
/** Where names are passed over anyway, they need not be crowded. */
const AIRINESS = 1.3;

/** The names in an axis' range, with `spacing` pixels or more from one to the next. */
export function nameTicks(axis: Axis, length: number, spacing: number, room: number): Tick[] {
  const { names = [], min, max } = axis;
  const crowding = (spacing * (max - min)) / length;
  const step = Math.ceil(crowding > 2 ? crowding * AIRINESS : crowding);
  const short = shortNames(names, room);
  const ticks: Tick[] = [];
  const first = Math.ceil(Math.max(min, 0) / step) * step;
  for (let value = first; value <= Math.min(max, names.length - 1); value += step) {
    ticks.push({ value, label: short(names[value]) });
  }
  return ticks;
}

/** Names along x: upright where they fit, and else turned by 45° and at most `depth` deep. */
export function namesAcross(axis: Axis, length: number, depth: number) {
  const slanted = nameTicks(axis, length, SLANTED_SPACING, depth * Math.SQRT2);
  const need = widest(slanted.map(({ value }) => axis.names?.[value] ?? ''));
  const pitch = length / (axis.max - axis.min);
  const room = Math.max(pitch - NAME_GAP, Math.min(need, SHORT_NAME));
  if (Math.min(need, depth * Math.SQRT2) > room) {
    return { ticks: slanted, turned: true };
  }
  return { ticks: nameTicks(axis, length, room + NAME_GAP - 0.01, room + 0.01), turned: false };
}
