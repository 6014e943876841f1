import { inject, provide, type InjectionKey } from 'vue';
import type { Sentences } from '#shared/messages/say';

const CAPTIONS: InjectionKey<() => Sentences> = Symbol('captions');

/** What the page says about the charts at this place. */
export const useCaptions = () => inject(CAPTIONS, () => []);

/** Whatever writes captions around charts hands them in here, so that files have them too. */
export function provideCaptions(captions: () => Sentences): void {
  const outer = useCaptions();
  provide(CAPTIONS, () => [...outer(), ...captions()]);
}
