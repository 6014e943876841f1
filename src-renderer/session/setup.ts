import { computed, watch } from 'vue';
import { FIRST_SETUP, type Setup } from '#shared/protocol/setup';
import { FIT_PARTS, type Choices } from './choices';
import type { Fit } from './fit';
import type { FitReading } from './reading';

/** Roles and rows can be very many, and are never changed in place, so their identity tells. */
export function differences(a: Setup, b: Setup): (keyof Setup)[] {
  return (Object.keys(a) as (keyof Setup)[]).filter((part) =>
    part === 'roles' || part === 'leftOut'
      ? a[part] !== b[part]
      : JSON.stringify(a[part]) !== JSON.stringify(b[part]),
  );
}

export type SetupPart = ReturnType<typeof createSetup>;

/** Gathers the choices that the parts of a session hold into one Setup, and deals one out to them. */
export function createSetup(reading: FitReading, fit: Fit, choices: Choices) {
  /** With any choices that are on their way to the engine. */
  const setup = computed<Setup>(() => {
    const { roles, preparation, holdout, leftOut, seed } = fit.choices.value;
    return {
      reading: reading.options.value,
      roles,
      preparation,
      holdout,
      leftOut,
      seed,
      ...choices.all(),
    };
  });

  /** Puts every control back, and redoes no more work than that takes. */
  function restore(wanted: Setup) {
    const [changed, file] = [differences(setup.value, wanted), reading.shownFile.value];
    if (changed.includes('reading') && file) return reading.readWith(file, wanted);
    if (changed.some((part) => FIT_PARTS.includes(part))) fit.analyse(wanted);
    choices.restore(wanted);
  }

  // Another reading of the same table keeps the choices. The fit sees to its own.
  watch(
    reading.opened,
    (now, before) => {
      if (now?.setup || now?.opening !== before?.opening)
        choices.restore(now?.setup ?? FIRST_SETUP);
    },
    { flush: 'sync' },
  );

  return { setup, restore };
}
