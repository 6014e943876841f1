import { expect, test } from 'vitest';
import { sortInTurns } from '#engine/queries/prepare/in-turns';

const upTo = (count) => Uint32Array.from({ length: count }, (_, at) => at);
const keysOf = (count) => Float64Array.from(upTo(count), (at) => (at * 7919) % 101);

test.each([0, 1, 2, 7, 64, 70_001])(
  '%i positions come in the order of a stable sort',
  async (count) => {
    const keys = keysOf(count);
    const sorted = await sortInTurns(upTo(count), keys, new AbortController().signal);
    expect(sorted.join()).toBe([...upTo(count)].sort((a, b) => keys[a] - keys[b]).join());
  },
);

test('a long sort can be called off after it has begun', async () => {
  const controller = new AbortController();
  const sorting = sortInTurns(upTo(70_001), keysOf(70_001), controller.signal);
  controller.abort(new Error('called off'));
  await expect(sorting).rejects.toThrow('called off');
});
