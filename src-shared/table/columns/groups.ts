import { markerTest } from '#shared/table/parse/missing-markers';

/** The palette has this many colours that readers can tell apart. */
export const MOST_GROUPS = 8;

export const groupName = (text: string): string => text.trim().normalize('NFC');

/** The commonest values by name, and each text's index among them, or -1. */
export function groupsOf(texts: readonly string[]): { names: string[]; codes: Int32Array } {
  const values = texts.map(groupName);
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const names = [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, counts.size > MOST_GROUPS ? MOST_GROUPS - 1 : MOST_GROUPS)
    .map(([name]) => name)
    .sort(new Intl.Collator('en', { numeric: true }).compare);
  return { names, codes: Int32Array.from(values, (value) => names.indexOf(value)) };
}

export function formsGroups(texts: readonly (string | undefined)[]): boolean {
  const distinct = new Set(texts.map((text = '') => groupName(text))).size;
  return distinct > 1 && distinct <= Math.min(MOST_GROUPS, texts.length / 2);
}

const MOST_CODES = 10;

/** Whether these numbers stand for classes. NaN is passed over. */
export function areCodes(values: Iterable<number>): boolean {
  const seen = new Set<number>();
  for (const value of values)
    if (!Number.isNaN(value) && (!Number.isInteger(value) || seen.add(value).size > MOST_CODES))
      return false;
  return true;
}

/** Among words, these are answers of their own, as in a treatment of "none". */
const ALSO_WORDS = /^(?:none|nil|-)$/i;

/** Tests a label's trimmed text against the usual markers of a gap and the user's. */
export function gapTest(added: readonly string[]): (text: string) => boolean {
  const [isMarker, isAdded] = [
    markerTest(added),
    new Set(added.map((marker) => marker.toLowerCase())),
  ];
  return (text) =>
    text === '' || (ALSO_WORDS.test(text) ? isAdded.has(text.toLowerCase()) : isMarker(text));
}
