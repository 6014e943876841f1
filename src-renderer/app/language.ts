import { ref, watchEffect } from 'vue';
import type { Language } from '#shared/messages/language';
import { valueOf } from '#shared/messages/problem';
import { locale } from '#shared/messages/say';
import { speak } from '#shared/messages/speak';
import { scree } from './bridge';

/** Every message reads this, so whatever holds one is drawn again when it changes. */
export const language = ref<Language>('en');

/** Resolves once the language is known, so that the first screen never shows in another. */
export async function followLanguage(): Promise<void> {
  speak(() => language.value);
  watchEffect(() => (document.documentElement.lang = locale()));
  scree.on('language', (chosen) => (language.value = chosen));
  language.value = valueOf(await scree.currentLanguage());
}
