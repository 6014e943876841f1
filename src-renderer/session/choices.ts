import { computed, shallowReactive, toRefs, type Ref } from 'vue';
import {
  FIRST_SETUP,
  type FigureChoices,
  type FitChoices,
  type Setup,
} from '#shared/protocol/setup';

type FreeChoices = Omit<Setup, 'reading' | keyof FitChoices>;
type FigureRefs = { [Name in keyof FigureChoices]: Ref<FigureChoices[Name]> };
export type Choices = ReturnType<typeof createChoices>;

export const FIT_PARTS: (keyof Setup)[] = ['roles', 'preparation', 'holdout', 'leftOut', 'seed'];

function freeOf(setup: Setup): FreeChoices {
  const free = Object.entries(setup).filter(
    ([part]) => part !== 'reading' && !FIT_PARTS.includes(part as keyof Setup),
  );
  return Object.fromEntries(free) as FreeChoices;
}

/** The choices that take neither another reading nor another fit, each as a ref. */
export function createChoices(first = FIRST_SETUP) {
  const chosen = shallowReactive(freeOf(first));
  const figures = (Object.keys(first.figures) as (keyof FigureChoices)[]).map((name) => [
    name,
    computed({
      get: () => chosen.figures[name],
      set: (value) => (chosen.figures = { ...chosen.figures, [name]: value }),
    }),
  ]);
  return {
    ...toRefs(chosen),
    figures: Object.fromEntries(figures) as FigureRefs,
    all: (): FreeChoices => ({ ...chosen }),
    restore: (wanted: Setup) => void Object.assign(chosen, freeOf(wanted)),
  };
}
