import type { Phrase } from '#shared/messages/say';

const NAMED = 6;

/** A list for a note, which need not hold what will be cut from it. */
export function firstFew(items: (string | Phrase)[], count = items.length): (string | Phrase)[] {
  if (count <= NAMED) return items;
  const more: Phrase = { key: 'common.more', params: { count: count - NAMED + 1 } };
  return [...items.slice(0, NAMED - 1), more];
}
