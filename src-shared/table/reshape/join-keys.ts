// Which columns tie two tables together, and which row of the second belongs to each of the first.
import { ProblemError } from '#shared/messages/problem';
import { grouped } from '#shared/numeric/grouped';
import { tidyName } from '#shared/table/column-names';
import { findColumns } from '#shared/table/columns/find-columns';

/** One column's place in its table, and its cells as `tidyName` leaves them. */
export interface KeyColumn {
  index: number;
  name: string;
  keys: string[];
}

/** What is left of a key without its letter case, its spaces and a number's idle zeros. */
const looseKey = (key: string): string =>
  key
    .toLowerCase()
    .replaceAll(' ', '')
    .replace(/^0*(\d+)(?:\.0+)?$/, '$1');

export const keysOf = (cells: (string | undefined)[], rows: number): string[] =>
  Array.from({ length: rows }, (_, row) => tidyName(cells[row] ?? ''));

export const keyText = ([ours, theirs]: string[]): string =>
  ours === theirs ? ours : `${ours}=${theirs}`;

/** The file's name, whether `join` is a path or what the window holds. */
export const joinedName = (join: string): string => join.replace(/^.*[/\\]/s, '');

/** `NAME` or `OURS=THEIRS`. A name may hold the sign itself, so each way to part it is tried. */
export function namedKey(on: string, ours: string[], theirs: string[], file: string): number[] {
  const parted = [...on.matchAll(/=/g)].map(({ index }) => [
    on.slice(0, index),
    on.slice(index + 1),
  ]);
  const find = ([our, their]: string[]) => [
    ...findColumns([our], ours),
    ...findColumns([their], theirs),
  ];
  const found = [[on, on], ...parted].map(find).find((pair) => !pair.includes(undefined));
  if (found) return found as number[];
  const [our, their] = parted.at(0) ?? [on, on];
  throw find([our, their])[0] === undefined
    ? new ProblemError('noOwnKey', { column: our, columns: ours })
    : new ProblemError('noJoinedKey', { column: their, columns: theirs, file });
}

/** The one pair of columns that share most of their keys. */
export function guessedKey(ours: KeyColumn[], theirs: KeyColumn[], file: string): number[] {
  const withSet = (column: KeyColumn) => {
    const filled = column.keys.filter(Boolean);
    return { ...column, filled: filled.length, set: new Set(filled.map(looseKey)) };
  };
  const others = theirs.map(withSet);
  const sharing = ours.map(withSet).flatMap((our) =>
    others.flatMap((their) => {
      const [few, many] = [our.set, their.set].sort((a, b) => a.size - b.size);
      const shared = [...few].filter((key) => many.has(key)).length;
      return shared > 0 && shared >= few.size / 2 ? [{ our, their, shared }] : [];
    }),
  );
  // A column of groups is no key, but one with a few repeats is, and its error says more.
  const likeKeys = sharing.filter(({ their }) => their.set.size > their.filled / 2);
  const candidates = likeKeys.length > 0 ? likeKeys : sharing;
  const most = Math.max(...candidates.map(({ shared }) => shared));
  const pairs = candidates.filter(({ shared }) => shared > most / 2);
  if (pairs.length === 1) return [pairs[0].our.index, pairs[0].their.index];
  const names = (columns: KeyColumn[]) => columns.map(({ name }) => name);
  if (pairs.length === 0)
    throw new ProblemError(ours.length > 0 ? 'noKeyMatches' : 'noLabelToJoinOn', {
      file,
      ours: names(ours),
      theirs: names(theirs),
    });
  const keys = pairs.map(({ our, their }) => keyText([our.name, their.name]));
  throw new ProblemError('severalKeysMatch', { file, keys });
}

/**
 * The row of `theirs` for each of our keys that has one. A key that is written otherwise matches
 * only where no other key of either table is like it.
 */
export function matchKeys(ours: Iterable<string>, theirs: Map<string, number>) {
  const rows = new Map<string, number>();
  const open: string[] = [];
  for (const key of ours) {
    const row = theirs.get(key);
    if (row !== undefined) rows.set(key, row);
    else if (key) open.push(key);
  }
  const loose: [string, string][] = [];
  if (open.length === 0) return { rows, loose };
  const alike = grouped([...theirs.keys()], looseKey);
  for (const [key, own] of grouped(open, looseKey)) {
    const others = alike.get(key) ?? [];
    if (own.length > 1 || others.length !== 1 || rows.has(others[0])) continue;
    rows.set(own[0], theirs.get(others[0]) ?? -1);
    loose.push([own[0], others[0]]);
  }
  return { rows, loose };
}
