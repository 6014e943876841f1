import { computed, shallowRef } from 'vue';
import { FIRST_SETUP, type FigureChoices } from '#shared/protocol/setup';

export const figureChoices = shallowRef(FIRST_SETUP.figures);

/** One of them as a ref, so that projects, kept work and Undo have whatever is put into it. */
export const figureChoice = <Name extends keyof FigureChoices>(name: Name) =>
  computed<FigureChoices[Name]>({
    get: () => figureChoices.value[name],
    set: (chosen) => (figureChoices.value = { ...figureChoices.value, [name]: chosen }),
  });
