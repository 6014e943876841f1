import { computed } from 'vue';
import { PIN_COLOURS, type ColourRole } from '#shared/charts/figure';
import { sayPreparationsApart } from '#shared/charts/prepare/preparation-text';
import { say } from '#shared/messages/say';
import { onRowsOf, pinnedFrom } from '#shared/prepare/pinned-preparation';
import type { Preparation } from '#shared/prepare/preparation';
import { flagsOfPreparation } from '#shared/protocol/flags-of-preparation';
import type { FitSession } from '#renderer/session/fit-session';

export interface Contender {
  /** Null for the preparation in use, until it is pinned. */
  slot: number | null;
  letter: string;
  name: string;
  colour: ColourRole;
  preparation: Preparation;
  isInUse: boolean;
}

const LETTERS = 'ABCD';

/** Steps that are switched off make no difference. */
export const keyOf = (preparation: Preparation) => JSON.stringify(flagsOfPreparation(preparation));

/** The preparations that are compared: those that are pinned, and beside them the one in use. */
export function createPinned({ fit, choices: { pinnedPreparations: slots } }: FitSession) {
  const contenders = computed<Contender[]>(() => {
    const inUse = fit.preparation.value;
    const all: Omit<Contender, 'name'>[] = slots.value.flatMap((pinned, slot) => {
      if (!pinned) return [];
      const preparation = onRowsOf(pinned, inUse);
      const isInUse = keyOf(preparation) === keyOf(inUse);
      return { slot, letter: LETTERS[slot], colour: PIN_COLOURS[slot], preparation, isInUse };
    });
    if (all.length > 0 && !all.some(({ isInUse }) => isInUse)) {
      const letter = say('trials.unpinned');
      all.push({ slot: null, letter, colour: 'ink', preparation: inUse, isInUse: true });
    }
    const names = sayPreparationsApart(all.map(({ preparation }) => pinnedFrom(preparation)));
    return all.map((each, at) => ({ ...each, name: names[at] }));
  });

  const freeSlot = computed(() => PIN_COLOURS.findIndex((_, slot) => !slots.value[slot]));

  function put(slot: number, preparation: Preparation | null) {
    const pinned = preparation && pinnedFrom(preparation);
    slots.value = PIN_COLOURS.map((_, at) => (at === slot ? pinned : (slots.value[at] ?? null)));
  }

  return {
    contenders,
    isFull: computed(() => freeSlot.value < 0),
    pin: () => put(freeSlot.value, fit.preparation.value),
    unpin: (slot: number) => put(slot, null),
  };
}
