import { computed, shallowRef } from 'vue';
import {
  defaultKs,
  pinsOf,
  slotsWithin,
  withPin,
  type PinSlots,
} from '#shared/diagnose/compare/pins';
import { result } from '#renderer/session/fit';

/** Null until the user changes the pins that the spectrum suggests. */
export const chosenPins = shallowRef<PinSlots | null>(null);

const slots = computed(() => {
  const spectrum = result.value?.analysis.spectrum;
  return spectrum ? slotsWithin(chosenPins.value ?? defaultKs(spectrum), spectrum.rank) : [];
});

/** In ascending order of k, and none above the rank. */
export const pins = computed(() => pinsOf(slots.value));
export const pinnedKs = computed(() => pins.value.map(({ k }) => k));

export function pin(k: number) {
  if (!slots.value.includes(k)) chosenPins.value = withPin(slots.value, k);
}

/** A pin does not move onto another. Moving it to null takes it away. */
export function movePin(from: number, to: number | null) {
  if (to !== null && slots.value.includes(to)) return;
  chosenPins.value = slots.value.map((k) => (k === from ? to : k));
}
