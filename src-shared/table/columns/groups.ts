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
