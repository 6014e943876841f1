import { computed, ref } from 'vue';

/** A longer list would be slow to build, and of no use to read. */
export const MOST_LISTED = 200;

/** The names that hold what is typed, and the first of them to list. */
export function useNameSearch(names: () => string[]) {
  const search = ref('');
  const found = computed(() => {
    const wanted = search.value.trim().toLowerCase();
    return names().filter((name) => name.toLowerCase().includes(wanted));
  });
  return { search, found, listed: computed(() => found.value.slice(0, MOST_LISTED)) };
}
