import { shallowRef, watch, type Ref } from 'vue';

/** The ticked items of a list. The ticks go when the list changes, so that none is unseen. */
export function useTicks(listed: Readonly<Ref<number[]>>) {
  const ticked = shallowRef<ReadonlySet<number>>(new Set());
  let anchor: number | null = null;

  function tickAll(on: boolean) {
    ticked.value = new Set(on ? listed.value : []);
    anchor = null;
  }

  /** With `extend`, everything from the last item toggled to this one follows it. */
  function toggle(item: number, extend: boolean) {
    const on = !ticked.value.has(item);
    const ends = [extend ? (anchor ?? item) : item, item].map((end) => listed.value.indexOf(end));
    const changed = new Set(ticked.value);
    for (const each of listed.value.slice(Math.min(...ends), Math.max(...ends) + 1)) {
      if (on) changed.add(each);
      else changed.delete(each);
    }
    ticked.value = changed;
    anchor = item;
  }

  watch(listed, () => tickAll(false), { flush: 'sync' });
  return { ticked, tickAll, toggle };
}
