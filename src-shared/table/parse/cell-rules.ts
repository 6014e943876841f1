// What makes a number of a cell that is not written as one.
import type { WordCounts } from '#shared/table/column';
import type { ReadingOptions } from '#shared/table/settings';
import { limitIn } from './below-limit';
import { isNumber } from './read-number';

export interface CellRules extends Pick<ReadingOptions, 'readAs' | 'belowLimit'> {
  /** By column: the unit that follows its numbers, or `MAGNITUDES`. */
  units?: Record<number, string | undefined>;
}

/** Words match whatever their letter case, spacing and apostrophes. */
export const wordKey = (text: string): string =>
  text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').replaceAll('’', "'").trim();

/** Each word once, as it was first spelt. */
export function mergedWords(counts: WordCounts): WordCounts {
  const merged = new Map<string, WordCounts[number]>();
  for (const [word, count] of counts) {
    const [first, earlier] = merged.get(wordKey(word)) ?? [word, 0];
    merged.set(wordKey(word), [first, earlier + count]);
  }
  return [...merged.values()];
}

/** Of two codes for one word the later holds. */
export function codeFinder(readAs: CellRules['readAs'] = []): (text: string) => number | undefined {
  const codes = new Map(readAs.map(([word, code]) => [wordKey(word), code]));
  return (text) => (codes.size > 0 ? codes.get(wordKey(text)) : undefined);
}

/** Whether trimmed text stands where a number would: as one, as `<0.5`, or as a coded word. */
export function numberTest({ readAs }: CellRules): (text: string) => boolean {
  const codeOf = codeFinder(readAs);
  return (text) => isNumber(limitIn(text) ?? text) || codeOf(text) !== undefined;
}
