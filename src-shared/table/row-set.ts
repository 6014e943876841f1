/** One bit for each row of a table, so that a million rows cross IPC in 125 kB. */
export type RowSet = Uint8Array<ArrayBuffer>;

export const emptyRowSet = (rows: number): RowSet => new Uint8Array(Math.ceil(rows / 8));

export function hasRow(set: RowSet, row: number): boolean {
  return ((set[Math.floor(row / 8)] >> (row % 8)) & 1) === 1;
}

export function addRow(set: RowSet, row: number): void {
  set[Math.floor(row / 8)] |= 1 << (row % 8);
}

export function rowSetOf(members: Iterable<number>, rows: number): RowSet {
  const set = emptyRowSet(rows);
  for (const row of members) addRow(set, row);
  return set;
}

/** Ascending. */
export function* rowsIn(set: RowSet): Generator<number> {
  for (let byte = 0; byte < set.length; byte++) {
    if (set[byte] === 0) continue;
    for (let row = 8 * byte; row < 8 * byte + 8; row++) if (hasRow(set, row)) yield row;
  }
}

export function countRows(set: RowSet): number {
  let count = 0;
  for (const byte of set) for (let bits = byte; bits !== 0; bits &= bits - 1) count++;
  return count;
}

export const unionOf = (a: RowSet, b: RowSet): RowSet => a.map((byte, at) => byte | b[at]);
export const without = (a: RowSet, b: RowSet): RowSet => a.map((byte, at) => byte & ~b[at]);

/** The first `most` rows, ascending. */
export function listRows(set: RowSet, most = Infinity): Uint32Array {
  const list = new Uint32Array(Math.min(countRows(set), most));
  for (let row = 0, at = 0; at < list.length; row++) if (hasRow(set, row)) list[at++] = row;
  return list;
}
