import { tryOnScopeDispose } from '@vueuse/core';
import { shallowReactive, watch, type Ref } from 'vue';

const MOST_KEPT = 64;

/** Resolves to null when the tile cannot be had. */
export type TileLoader<Tile> = (key: number) => Promise<Tile | null>;

/**
 * Loads the tiles that are wanted, one at a time, so that fast scrolling leaves no queue of
 * requests behind. A new loader means new data, and empties the cache.
 */
export function useTiles<Tile>(
  loader: Readonly<Ref<TileLoader<Tile>>>,
  wanted: Readonly<Ref<number[]>>,
): ReadonlyMap<number, Tile> {
  const tiles = shallowReactive(new Map<number, Tile>());
  /** Not asked for again until the view moves. */
  const failed = new Set<number>();
  let loadingWith: TileLoader<Tile> | null = null;
  let isDisposed = false;

  async function loadNext() {
    const load = loader.value;
    const key = wanted.value.find((each) => !tiles.has(each) && !failed.has(each));
    if (isDisposed || loadingWith === load || key === undefined) return;
    loadingWith = load;
    const tile = await load(key);
    if (loadingWith === load) loadingWith = null;
    if (load !== loader.value) return;
    if (tile === null) failed.add(key);
    else tiles.set(key, tile);
    forgetOldest();
    await loadNext();
  }

  function forgetOldest() {
    for (const key of tiles.keys()) {
      if (tiles.size > MOST_KEPT && !wanted.value.includes(key)) tiles.delete(key);
    }
  }

  watch(
    [loader, () => wanted.value.join()],
    ([load], [previousLoad]) => {
      if (load !== previousLoad) tiles.clear();
      failed.clear();
      void loadNext();
    },
    { immediate: true },
  );
  tryOnScopeDispose(() => (isDisposed = true));
  return tiles;
}
