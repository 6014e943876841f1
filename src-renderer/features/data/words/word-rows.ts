// The rows of the dialog in which words are given numbers, and the reading that they come to.
import type { ColumnSummary } from '#shared/table/column';
import { proposeCodes } from '#shared/table/columns/rating-scales';
import { isBelowUnknownLimit } from '#shared/table/parse/below-limit';
import { codeFinder, mergedWords, wordKey } from '#shared/table/parse/cell-rules';
import { plainNumber } from '#shared/table/parse/typed-number';
import type { ReadingOptions } from '#shared/table/settings';

type Worded = Pick<ColumnSummary, 'name' | 'content' | 'words' | 'isAnswer'>;

export interface WordRow {
  word: string;
  /** Null for a word that has a number, but is not among those of the column. */
  cells: number | null;
  typed: string;
  isMissing: boolean;
}

const keysOf = ({ words = [] }: Worded) => words.map(([word]) => wordKey(word));

/** The one to show first: answers that wait for numbers, or else words that have them. */
export function likeliestColumn(columns: Worded[], { readAs }: ReadingOptions): Worded | undefined {
  const codeOf = codeFinder(readAs);
  const having = (test: (word: string) => boolean) =>
    columns.find(({ words = [] }) => words.some(([word]) => test(word)));
  return (
    columns.find(({ isAnswer }) => isAnswer) ??
    having((word) => codeOf(word) !== undefined) ??
    having(isBelowUnknownLimit) ??
    columns.find(({ content }) => content === 'numbers') ??
    columns.at(0)
  );
}

/** A column may lack an answer that the other questions have, so they are shown together. */
function columnsLike(column: Worded, columns: Worded[]): Worded[] {
  const alike = new Set([column]);
  const keys = new Set(keysOf(column));
  for (const other of [...columns, ...columns]) {
    const own = keysOf(other);
    if (2 * own.filter((key) => keys.has(key)).length < Math.max(own.length, 1)) continue;
    // A word or two in common, such as NA or Other, make no scale.
    if (own.length > 1 && own.filter((key) => keys.has(key)).length < 2) continue;
    alike.add(other);
    for (const key of own) keys.add(key);
  }
  return [...alike];
}

/** The column's words in the order of their numbers, and then the other words that have one. */
export function wordRows(column: Worded, columns: Worded[], reading: ReadingOptions) {
  const alike = columnsLike(column, columns);
  const proposal = proposeCodes(
    column.content === 'text' ? columns.map(({ words = [] }) => words) : [],
  );
  const isOnScale = proposal.isKnown.at(columns.indexOf(column)) ?? false;
  const inForce = codeFinder(reading.readAs);
  const codeOf = codeFinder([...(isOnScale ? proposal.codes : []), ...(reading.readAs ?? [])]);
  const missing = new Set(
    [...(reading.missingMarkers ?? []), ...(isOnScale ? proposal.nonAnswers : [])].map(wordKey),
  );
  const rowOf = (word: string, cells: number | null): WordRow => ({
    word,
    cells,
    typed: String(codeOf(word) ?? ''),
    isMissing: codeOf(word) === undefined && missing.has(wordKey(word)),
  });
  const place = (word: string) => codeOf(word) ?? Number.MAX_VALUE;
  const own = mergedWords(alike.flatMap(({ words = [] }) => words)).sort(
    (a, b) => place(a[0]) - place(b[0]) || b[1] - a[1],
  );
  const shown = new Set(own.map(([word]) => wordKey(word)));
  const others = mergedWords(reading.readAs ?? []).filter(([word]) => !shown.has(wordKey(word)));
  return {
    rows: [
      ...own.map(([word, cells]) => rowOf(word, cells)),
      ...others.map(([word]) => rowOf(word, null)),
    ],
    countedIn: alike.length,
    isProposed: own.some(([word]) => codeOf(word) !== inForce(word)),
  };
}

export const numberOf = ({ typed }: WordRow): number =>
  Number(plainNumber(typed).replace('−', '-'));

export const isCoded = (row: WordRow): boolean => !row.isMissing && row.typed.trim() !== '';

/** The names of the columns in which a word gets a number. */
export function columnsReached(rows: WordRow[], columns: Worded[]): string[] {
  const coded = new Set(rows.filter(isCoded).map(({ word }) => wordKey(word)));
  return columns
    .filter((column) => keysOf(column).some((key) => coded.has(key)))
    .map(({ name }) => name);
}

/** An option that is left with nothing in it is taken back. */
export function readingOf(
  rows: WordRow[],
  { missingMarkers = [] }: ReadingOptions,
): ReadingOptions {
  const listed = new Set(rows.map(({ word }) => wordKey(word)));
  const readAs = rows.filter(isCoded).map((row): [string, number] => [row.word, numberOf(row)]);
  const markers = [
    ...missingMarkers.filter((marker) => !listed.has(wordKey(marker))),
    ...rows.filter(({ isMissing }) => isMissing).map(({ word }) => word),
  ];
  return {
    readAs: readAs.length > 0 ? readAs : undefined,
    missingMarkers: markers.length > 0 ? markers : undefined,
  };
}
