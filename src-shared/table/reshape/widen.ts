// The plan of a long table made wide. It works on codes, in time that grows with the rows alone.

/** A column as its distinct texts, in the order of first appearance, and each row's place among them. */
export class Coded {
  readonly codes: number[] = [];
  readonly texts: string[] = [];
  private readonly known = new Map<string, number>();

  add(typed = ''): void {
    const text = typed.trim();
    let code = this.known.get(text);
    if (code === undefined) this.known.set(text, (code = this.texts.push(text) - 1));
    this.codes.push(code);
  }
}

/** Numbers the distinct combinations of these columns among the first rows. */
function combinations(columns: Coded[], rows: number) {
  const of = new Int32Array(rows);
  let count = 1;
  for (const { codes, texts } of columns) {
    const known = new Map<number, number>();
    for (let row = 0; row < rows; row++) {
      const pair = of[row] * texts.length + codes[row];
      let code = known.get(pair);
      if (code === undefined) known.set(pair, (code = known.size));
      of[row] = code;
    }
    count = known.size;
  }
  return { of, count };
}

/** For each wide row, the long rows that fill it. `repeat` is two long rows that want one cell. */
export function widen(names: Coded, identifiers: Coded[], rows = names.codes.length) {
  const { of, count } = combinations(identifiers, rows);
  const members = Array.from({ length: count }, (): number[] => []);
  of.forEach((wide, row) => members[wide].push(row));
  const holder = new Int32Array(names.texts.length).fill(-1);
  for (const row of members.flat()) {
    const earlier = holder[names.codes[row]];
    if (earlier >= 0 && of[earlier] === of[row]) return { members, repeat: [earlier, row] };
    holder[names.codes[row]] = row;
  }
  return { members };
}

/** A unit or a code has one value for each name. As part of a row's identity it would split the row. */
export function describesNames(column: Coded, names: Coded): boolean {
  if (column.texts.length < 2 || names.codes.length < 2 * names.texts.length) return false;
  const first: (number | undefined)[] = [];
  return names.codes.every(
    (name, row) => (first[name] ??= column.codes[row]) === column.codes[row],
  );
}

const SAMPLE = { rows: 20_000, columns: 20 };

/** A column such as a flag or a standard error, without which the cells would fill fewer rows. */
export function splitterAmong(names: Coded, identifiers: Coded[]): Coded | undefined {
  if (identifiers.length < 2 || identifiers.length > SAMPLE.columns) return undefined;
  const rows = Math.min(names.codes.length, SAMPLE.rows);
  const { length } = widen(names, identifiers, rows).members;
  return identifiers.find((column) => {
    const others = identifiers.filter((other) => other !== column);
    const { members, repeat } = widen(names, others, rows);
    return !repeat && members.length < length;
  });
}
