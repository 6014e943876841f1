import { formatDate } from './dates';
import type { ColourRole, Figure, Ramp, Series } from './figure';
import { shapePath } from './shapes';

export const KEY_WIDTH = 16;
export const RAMP_SIZE = { width: 96, height: 9 };

export interface LegendEntry {
  name: string;
  colour: ColourRole;
  /** A path to fill, around the current point. */
  key: string;
}

export function legendEntries({ legend, series, ramp }: Figure): LegendEntry[] {
  if (!legend) return [];
  const entries = series
    // The ramp explains cells.
    .filter(({ name, kind }) => name && !(kind === 'cells' && ramp))
    .map((each) => ({ name: each.name, colour: keyColour(each), key: keyOf(each) }));
  return [...new Map(entries.map((entry) => [JSON.stringify(entry), entry])).values()];
}

/** The values at the two ends of a ramp, in as few digits as tell them apart. */
export function rampEnds({ min, max, unit }: Ramp): string[] {
  if (unit === 'date') return [min, max].map(formatDate);
  const largest = Math.max(Math.abs(min), Math.abs(max));
  const alike = max > min ? Math.max(Math.floor(Math.log10(largest / (max - min))), 0) : 0;
  const format = new Intl.NumberFormat('en', {
    style: unit === 'share' ? 'percent' : 'decimal',
    notation: largest > 0 && (largest < 1e-4 || largest >= 1e9) ? 'scientific' : 'standard',
    maximumSignificantDigits: Math.min(3 + alike, 15),
  });
  return [min, max].map((end) => format.format(end).replace('E', 'e').replaceAll('-', '−'));
}

/** Points that the ramp colours have a key for their shape alone. */
function keyColour(series: Series): ColourRole {
  const isShaded = series.kind === 'points' && series.values?.some(Number.isFinite);
  return isShaded ? 'muted' : series.colour;
}

function keyOf(series: Series): string {
  if (series.kind === 'points') return shapePath(series.shape, 4.3);
  if (series.kind === 'bars' || series.kind === 'cells') return shapePath('square', 4.5);
  if (series.kind === 'segments' && series.arrows) return 'm-7-.7h8v-2.5l6 3.2-6 3.2v-2.5h-8z';
  const width = Math.min(series.kind === 'line' ? (series.width ?? 1.8) : 1.2, 6);
  const stroke = (length: number) => `h${length}v${width}h${-length}z`;
  return `m-7 ${-width / 2}${series.dashed ? `${stroke(5.5)}m8.5 0${stroke(5.5)}` : stroke(14)}`;
}
