import type { Language } from './language';
import { ENGLISH, takeCatalogueFrom, type Catalogue } from './say';
import { simplifiedChinese } from './zh-Hans';

export const CATALOGUES: Record<Language, Catalogue> = {
  en: ENGLISH,
  'zh-Hans': { locale: 'zh-Hans', patterns: simplifiedChinese },
};

/** Sets this thread's language. It is asked for at every message, so Vue can track a ref in it. */
export function speak(language: () => Language): void {
  takeCatalogueFrom(() => CATALOGUES[language()]);
}
