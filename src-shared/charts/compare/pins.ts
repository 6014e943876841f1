import { PIN_COLOURS } from '#shared/charts/figure';
import type { PinSlots } from '#shared/diagnose/compare/pins';

export interface Pin {
  k: number;
  colour: (typeof PIN_COLOURS)[number];
}

/** In ascending order of k. */
export function pinsOf(slots: PinSlots): Pin[] {
  return slots
    .flatMap((k, slot) => (k === null ? [] : { k, colour: PIN_COLOURS[slot] }))
    .sort((a, b) => a.k - b.k);
}
