import type { Language } from './language';
import { ENGLISH, takeCatalogueFrom, type Catalogue } from './say';
import { simplifiedChinese } from './zh-Hans/index';

export const CATALOGUES: Record<Language, Catalogue> = {
  en: ENGLISH,
  // The long style's 和 would run into the names on either side.
  'zh-Hans': { locale: 'zh-Hans', listStyle: 'narrow', patterns: simplifiedChinese },
};

/** Sets this thread's language. It is asked for at every message, so Vue can track a ref in it. */
export function speak(language: () => Language): void {
  takeCatalogueFrom(() => CATALOGUES[language()]);
}
