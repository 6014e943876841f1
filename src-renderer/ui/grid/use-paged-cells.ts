import { computed, shallowRef, type Ref } from 'vue';
import type { Stretch } from './use-scroll-axis';
import { useTiles } from './use-tiles';

const TILE = { rows: 100, columns: 25 };
/** More than any table has, so that a tile's place fits in one number. */
const TILES_ACROSS = 2 ** 16;

export type PageLoader<Value> = (rows: Stretch, columns: Stretch) => Promise<Value[][] | null>;

/** The cells of a grid, fetched from the engine as they come into view. */
export function usePagedCells<Value>(loader: Readonly<Ref<PageLoader<Value>>>) {
  const wanted = shallowRef<number[]>([]);
  const keyOf = (row: number, column: number) =>
    Math.floor(row / TILE.rows) * TILES_ACROSS + Math.floor(column / TILE.columns);

  const tileLoader = computed(() => {
    const load = loader.value;
    return (key: number) =>
      load(
        { start: Math.floor(key / TILES_ACROSS) * TILE.rows, count: TILE.rows },
        { start: (key % TILES_ACROSS) * TILE.columns, count: TILE.columns },
      );
  });
  const tiles = useTiles(tileLoader, wanted);

  function show(rows: Stretch, columns: Stretch) {
    wanted.value = samples(rows, TILE.rows).flatMap((row) =>
      samples(columns, TILE.columns).map((column) => keyOf(row, column)),
    );
  }

  function cellAt(row: number, column: number): Value | undefined {
    return tiles.get(keyOf(row, column))?.[row % TILE.rows]?.[column % TILE.columns];
  }

  return { show, cellAt };
}

/** One index from each tile that a stretch touches. */
function samples({ start, count }: Stretch, tileSize: number): number[] {
  const found: number[] = [];
  if (count === 0) return found;
  for (let at = start - (start % tileSize); at < start + count; at += tileSize) found.push(at);
  return found;
}
