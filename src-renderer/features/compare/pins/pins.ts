import { computed } from 'vue';
import { pinsOf } from '#shared/charts/compare/pins';
import { defaultKs, slotsWithin, withPin } from '#shared/diagnose/compare/pins';
import { perSession } from '#renderer/session/use-session';

export const usePins = perSession(({ result, aims, components, choices: { pins: chosenPins } }) => {
  const slots = computed(() => {
    const spectrum = result.value?.analysis.spectrum;
    if (!spectrum) return [];
    return slotsWithin(chosenPins.value ?? defaultKs(spectrum, aims.aimedK.value), spectrum.maxK);
  });

  /** In ascending order of k, and none above the rank. */
  const pins = computed(() => pinsOf(slots.value));
  const pinnedKs = computed(() => pins.value.map(({ k }) => k));

  function pin(k: number) {
    if (!slots.value.includes(k)) chosenPins.value = withPin(slots.value, k);
  }

  /** A pin does not move onto another. Moving it to null takes it away. */
  function movePin(from: number, to: number | null) {
    if (to !== null && slots.value.includes(to)) return;
    chosenPins.value = slots.value.map((k) => (k === from ? to : k));
  }

  /** Pins that follow an aim stay where they are, though this ends the aim. */
  function adoptPin(k: number) {
    if (aims.aimedK.value) chosenPins.value ??= slots.value;
    components.setK(k);
  }

  return {
    adoptPin,
    pins,
    pinnedKs,
    pin,
    movePin,
    aboutPins: () => (pinnedKs.value.length > 0 ? { ks: pinnedKs.value } : null),
  };
});
