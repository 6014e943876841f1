import { computed, watch } from 'vue';
import { FIRST_SETUP, type Setup } from '#shared/protocol/setup';
import { chosenPins } from '#renderer/features/compare/pins/pins';
import { chosenShape } from './feature-shape';
import { figureChoices } from './figure-choices';
import { analyse, choices } from './fit';
import { opened, reading, readWith, shownFile } from './reading';
import {
  choice,
  confidence,
  exportsDiagnostics,
  reductionChoices,
  rotation,
  scoreKind,
} from './reduction';
import { chosenColour } from './score-plot';

/** The choices in the controls, with any that are on their way to the engine. */
export const setup = computed<Setup>(() => {
  const { roles, preparation, holdout, leftOut, seed } = choices.value;
  return {
    reading: reading.value,
    roles,
    preparation,
    holdout,
    leftOut,
    seed,
    keep: choice.value,
    ...reductionChoices.value,
    colour: chosenColour.value,
    pins: chosenPins.value,
    shape: chosenShape.value,
    figures: figureChoices.value,
  };
});

const FIT_PARTS: (keyof Setup)[] = ['roles', 'preparation', 'holdout', 'leftOut', 'seed'];

/** Roles and rows can be very many, and are never changed in place, so their identity tells. */
export function differences(a: Setup, b: Setup): (keyof Setup)[] {
  return (Object.keys(a) as (keyof Setup)[]).filter((part) =>
    part === 'roles' || part === 'leftOut'
      ? a[part] !== b[part]
      : JSON.stringify(a[part]) !== JSON.stringify(b[part]),
  );
}

/** Puts every control back, and redoes no more work than that takes. */
export function restore(wanted: Setup) {
  const changed = differences(setup.value, wanted);
  if (changed.includes('reading') && shownFile.value) return readWith(shownFile.value, wanted);
  if (changed.some((part) => FIT_PARTS.includes(part))) analyse(wanted);
  restoreFreeChoices(wanted);
}

function restoreFreeChoices(wanted: Setup) {
  choice.value = wanted.keep;
  scoreKind.value = wanted.scores;
  rotation.value = wanted.rotation;
  confidence.value = wanted.confidence;
  exportsDiagnostics.value = wanted.diagnostics;
  chosenColour.value = wanted.colour;
  chosenPins.value = wanted.pins;
  chosenShape.value = wanted.shape;
  figureChoices.value = wanted.figures;
}

// Another reading of the same table keeps the choices. The analysis store sees to those of the fit.
watch(
  opened,
  (now, before) => {
    if (now?.setup || now?.opening !== before?.opening)
      restoreFreeChoices(now?.setup ?? FIRST_SETUP);
  },
  { flush: 'sync' },
);
