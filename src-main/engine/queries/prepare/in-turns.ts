// Long work on the table's own thread. It gives way often, so that it can be called off, and so that
// other questions are answered meanwhile.
import { giveWay } from '#engine/runtime/blocks/job';

const ITEMS_IN_A_TURN = 1 << 15;

export async function mapInTurns<Item, Mapped>(
  items: readonly Item[],
  map: (item: Item) => Mapped,
  signal: AbortSignal,
): Promise<Mapped[]> {
  const mapped: Mapped[] = [];
  for (const item of items)
    if (mapped.push(map(item)) % ITEMS_IN_A_TURN === 0) await giveWay(signal);
  return mapped;
}

/** The positions by their keys, from the least. Ties keep their order. It may overwrite them. */
export async function sortInTurns(
  positions: Uint32Array,
  keys: ArrayLike<number> | ArrayLike<string>,
  signal: AbortSignal,
): Promise<Uint32Array> {
  const { length } = positions;
  let [from, to]: Uint32Array[] = [positions, new Uint32Array(length)];
  for (let run = 1; run < length; run *= 2) {
    for (let start = 0; start < length; start += 2 * run) {
      merge(from, to, keys, start, run);
      if (start > 0 && start % ITEMS_IN_A_TURN === 0) await giveWay(signal);
    }
    [from, to] = [to, from];
  }
  return from;
}

/** Joins the two sorted runs that begin at `start`. */
function merge(
  from: Uint32Array,
  to: Uint32Array,
  keys: ArrayLike<number | string>,
  start: number,
  run: number,
): void {
  const middle = Math.min(start + run, from.length);
  const end = Math.min(middle + run, from.length);
  for (let at = start, left = start, right = middle; at < end; at++) {
    const takesRight = left === middle || (right < end && keys[from[right]] < keys[from[left]]);
    to[at] = from[takesRight ? right++ : left++];
  }
}
