import { chooseK, type Spectrum } from '#shared/decompose/spectrum';

/** Each has a colour of its own. */
export const MOST_PINS = 4;

/** The k that has each colour, or null where a colour is free. So a k keeps its colour. */
export type PinSlots = (number | null)[];

/** The later ones serve tables in which a few components hold nearly everything. */
const SHARES_TRIED = [0.95, 0.5, 0.8, 0.99, 0.999, 0.9999, 0.99999];
/** Where half the variance takes this many components, a truly small k tells more than 99%. */
const MANY = 8;

/**
 * From coarse to fine. The rank, at which nothing is lost, is taken last. The k of an aim comes
 * with its neighbours, which show a component split or merge.
 */
export function defaultKs(spectrum: Spectrum, aimedK?: number): number[] {
  const { maxK } = spectrum;
  const [usual, ...others] = SHARES_TRIED.map((variance) => chooseK(spectrum, { variance }));
  if (others[0] >= MANY) others.unshift(Math.ceil(Math.sqrt(others[0])));
  const smallest = Array.from({ length: Math.min(maxK, MOST_PINS) }, (_, at) => at + 1);
  const around = aimedK ? [aimedK, aimedK - 1, aimedK + 1].filter((k) => k >= 1 && k <= maxK) : [];
  const wanted = new Set([...around, usual, ...others.filter((k) => k < maxK), ...smallest]);
  return [...wanted].slice(0, MOST_PINS).sort((a, b) => a - b);
}

/** A k above the rank becomes the rank, and no k has two colours. */
export function slotsWithin(slots: PinSlots, maxK: number): PinSlots {
  const ks = Array.from(
    { length: MOST_PINS },
    (_, slot) => Math.min(slots[slot] ?? 0, maxK) || null,
  );
  return ks.map((k, slot) => (ks.indexOf(k) === slot ? k : null));
}

/** Null slots stand for the pins that the spectrum and the aim suggest. */
export function pinnedKsOf(slots: PinSlots | null, spectrum: Spectrum, aimedK?: number): number[] {
  return slotsWithin(slots ?? defaultKs(spectrum, aimedK), spectrum.maxK)
    .filter((k) => k !== null)
    .sort((a, b) => a - b);
}

/** When every colour is taken, the nearest pin moves. */
export function withPin(slots: PinSlots, k: number): PinSlots {
  if (slots.includes(k)) return slots;
  const distances = slots.map((pinned) => (pinned === null ? 0 : Math.abs(pinned - k)));
  const taken = distances.indexOf(Math.min(...distances));
  return slots.map((pinned, slot) => (slot === taken ? k : pinned));
}
