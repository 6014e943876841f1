import { IntlMessageFormat } from 'intl-messageformat';
import { english } from './en';

export type MessageKey = keyof typeof english;

/** A list is written out as "a, b and c", and cut short when it is long. */
export type MessageParams = Record<string, string | number | readonly string[]>;

const LISTED_IN_FULL = 6;
const compiled = new Map<MessageKey, IntlMessageFormat>();

export function say(key: MessageKey, params: MessageParams = {}): string {
  // Setting up the locale takes longer than reading a small table, and plain text needs none.
  if (!english[key].includes('{')) return english[key];
  let message = compiled.get(key);
  if (!message) {
    message = new IntlMessageFormat(english[key], 'en', undefined, { ignoreTag: true });
    compiled.set(key, message);
  }
  const values = Object.entries(params).map(([name, value]): [string, string | number] => [
    name,
    typeof value === 'object' ? sayList(value) : value,
  ]);
  return String(message.format(Object.fromEntries(values)));
}

function sayList(items: readonly string[]): string {
  const shown = LISTED_IN_FULL - 1;
  const parts =
    items.length > LISTED_IN_FULL
      ? [...items.slice(0, shown), say('common.more', { count: items.length - shown })]
      : items;
  return new Intl.ListFormat('en-GB').format(parts);
}
