export const LANGUAGES = ['en', 'zh-Hans'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each in its own words, so that it can be found from any other. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', 'zh-Hans': '简体中文' };

const primary = (tag: string) => tag.toLowerCase().split(/[^a-z]/)[0];

/** The first of these tags, such as "zh-CN", that Scree has a language for. Otherwise English. */
export function languageFor(preferred: string[]): Language {
  const known = preferred.map((tag) => LANGUAGES.find((each) => primary(each) === primary(tag)));
  return known.find(Boolean) ?? 'en';
}
