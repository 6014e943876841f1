import { IntlMessageFormat } from 'intl-messageformat';
import { english } from './en/index';

export type MessageKey = keyof typeof english;

/** A message that is worded only when it is shown, in the language of that moment. */
export interface Phrase {
  key: MessageKey;
  params: MessageParams;
}

/** A list is written out as "a, b and c", and cut short when it is long. */
export type MessageParams = Record<string, string | number | readonly (string | Phrase)[]>;

export interface Catalogue {
  locale: string;
  listStyle?: Intl.ListFormatStyle;
  patterns: Partial<Record<MessageKey, string>>;
}

export const ENGLISH: Catalogue = { locale: 'en-GB', patterns: english };

const LISTED_IN_FULL = 6;
const compiled = new Map<string, IntlMessageFormat>();
let catalogue = () => ENGLISH;

/** Translations are handed in, so that the command line's bundle holds none. */
export function takeCatalogueFrom(source: () => Catalogue): void {
  catalogue = source;
}

/** The tag of the language in use, for `Intl` and for a page's `lang`. */
export const locale = (): string => catalogue().locale;

export function say(key: MessageKey, params: MessageParams = {}): string {
  const { locale, patterns } = key in catalogue().patterns ? catalogue() : ENGLISH;
  const pattern = patterns[key] ?? english[key];
  // Setting up the locale takes longer than reading a small table, and plain text needs none.
  if (!pattern.includes('{')) return pattern;
  const id = `${locale} ${key}`;
  let message = compiled.get(id);
  if (!message) {
    message = new IntlMessageFormat(pattern, locale, undefined, { ignoreTag: true });
    compiled.set(id, message);
  }
  const values = Object.entries(params).map(([name, value]): [string, string | number] => [
    name,
    typeof value === 'object' ? sayList(value) : value,
  ]);
  return String(message.format(Object.fromEntries(values)));
}

export type Sentences = (string | null | false | undefined)[];

/** Not every language puts a space between sentences. */
export function joinSentences(sentences: Sentences): string {
  return sentences.filter(Boolean).join(say('common.betweenSentences'));
}

/** In full, however long. */
export function joinList(items: string[]): string {
  const { locale, listStyle } = catalogue();
  return new Intl.ListFormat(locale, { style: listStyle }).format(items);
}

function sayList(items: readonly (string | Phrase)[]): string {
  const shown = LISTED_IN_FULL - 1;
  const parts =
    items.length > LISTED_IN_FULL
      ? [...items.slice(0, shown), say('common.more', { count: items.length - shown })]
      : items;
  return joinList(
    parts.map((part) => (typeof part === 'string' ? part : say(part.key, part.params))),
  );
}
