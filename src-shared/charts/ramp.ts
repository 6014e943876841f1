import { clamp } from '#shared/numeric/clamp';
import type { Figure, Ramp } from './figure';
import { mix, type Palette } from './palette';

/** More than an eye tells apart, and odd, so that one lies half-way. */
const SHADE_COUNT = 65;

/** The colours of a figure's ramp, from its least value to its greatest. */
export function shadesOf({ ramp, series }: Figure, palette: Palette): string[] {
  if (!ramp) return [];
  const stops = Object.entries(palette)
    .filter(([name]) => name.startsWith(ramp.kind))
    .map(([, colour]) => colour);
  // A point, unlike a cell, would be lost in the palest colour.
  if (!series.some(({ kind }) => kind === 'cells')) {
    if (ramp.kind === 'sequential') stops.shift();
    else stops[ramp.kind === 'diverging' ? 2 : 1] = palette.faint;
  }
  return Array.from({ length: SHADE_COUNT }, (_, shade) => {
    const place = (shade / (SHADE_COUNT - 1)) * (stops.length - 1);
    const stop = Math.min(Math.floor(place), stops.length - 2);
    return mix(stops[stop], stops[stop + 1], place - stop);
  });
}

/** Values beyond the ramp take the colour of its end, and NaN takes `otherwise`. */
export function colouring(ramp: Ramp | undefined, shades: string[], otherwise: string) {
  return (value: number): string => {
    if (!ramp || Number.isNaN(value)) return otherwise;
    const share = ramp.max > ramp.min ? (value - ramp.min) / (ramp.max - ramp.min) : 0.5;
    return shades[Math.round(clamp(share, 0, 1) * (shades.length - 1))];
  };
}
