import { computed } from 'vue';

/**
 * A list whose entries stay the same objects for as long as their content does. Moving one pin then
 * spares the charts of the others, which would take longer to draw again than to compare.
 */
export function useSteady<Entry>(entries: () => Entry[]) {
  let known = new Map<string, Entry>();
  return computed(() => {
    const earlier = known;
    known = new Map();
    return entries().map((entry) => {
      const content = JSON.stringify(entry);
      const steady = earlier.get(content) ?? entry;
      known.set(content, steady);
      return steady;
    });
  });
}
