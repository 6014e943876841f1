import { expect, test, vi } from 'vitest';
import { nextTick, shallowRef } from 'vue';
import { useScrollAxis } from '#renderer/ui/grid/use-scroll-axis';
import { useTiles, type TileLoader } from '#renderer/ui/grid/use-tiles';

const ROWS = 50_000_000;

test('the end of the scroll bar is the last of fifty million rows', () => {
  const axis = useScrollAxis(ROWS, 26, 520);
  expect(axis.elementSize.value).toBeLessThan(2 ** 24);
  axis.followBar(axis.elementSize.value - 520);
  expect(axis.visible.value.start + axis.visible.value.count).toBe(ROWS);
});

test('a row keeps its place when the bar echoes it, rounded to a pixel', () => {
  const axis = useScrollAxis(ROWS, 26, 520);
  axis.moveTo(31_415_926);
  axis.followBar(Math.round(axis.barPosition.value));
  axis.moveBy(26);
  expect(axis.visible.value).toEqual({ start: 31_415_927, count: 20 });
});

test('tiles that were scrolled past while one was loading are never asked for', async () => {
  const load = vi.fn<TileLoader<number>>((key) => new Promise((done) => setTimeout(done, 0, key)));
  const wanted = shallowRef([0]);
  const tiles = useTiles(shallowRef(load), wanted);
  for (const key of [1, 2, 3]) {
    wanted.value = [key];
    await nextTick();
  }
  await expect.poll(() => tiles.get(3)).toBe(3);
  expect(load.mock.calls).toEqual([[0], [3]]);
});

test('a late tile of old data is dropped', async () => {
  let finishOld = (tile: string): unknown => tile;
  const loader = shallowRef<TileLoader<string>>(() => new Promise((done) => (finishOld = done)));
  const tiles = useTiles(loader, shallowRef([0]));
  loader.value = () => Promise.resolve('new');
  await expect.poll(() => tiles.get(0)).toBe('new');
  finishOld('old');
  await nextTick();
  expect(tiles.get(0)).toBe('new');
});
