import { warningNote } from '#shared/table/note';
import type { Sightings } from '#shared/table/parse/sightings';
import { endAt, endDetector } from './end-detector';

/** A title or two may stand between the empty row and the next header. */
const FURTHEST_HEADER = 4;
const FEWEST_RAGGED = 3;

/** After an empty row comes another header, or rows of another width. */
export const secondTable = endDetector(({ layout, profile, lastLine, unit, options }) => {
  const { skippedEmpty, keptEmpty, headers, skippedHeaders, ragged } = profile.oddities;
  const linesOf = ({ first }: Sightings) => first.map(({ line }) => line);
  const hidesRows = options.skipHiddenRows;
  const blanks = [...(hidesRows ? [] : linesOf(skippedEmpty)), ...linesOf(keptEmpty)].sort(
    (a, b) => a - b,
  );
  const worded = [...profile.words].filter(([column]) => layout.numeric[column]);
  const namesColumns = (line: number) =>
    worded.filter(([, words]) => words.first.some((word) => word.line === line)).length >= 2;

  for (const blank of blanks.filter((line) => line > layout.firstLine + 1)) {
    let top = blank + 1;
    while (blanks.includes(top)) top++;
    for (let line = top; line < Math.min(top + FURTHEST_HEADER, lastLine); line++) {
      const isHeader =
        namesColumns(line) ||
        linesOf(headers).includes(line) ||
        // Files that were joined repeat their header too, but have no title over it.
        (line === top + 1 &&
          linesOf(skippedHeaders).includes(line) &&
          profile.numbers.count.every((count) => count < profile.rows)) ||
        linesOf(ragged).filter((odd) => odd >= line && odd < line + FEWEST_RAGGED).length ===
          FEWEST_RAGGED;
      if (!isHeader) continue;
      const notes = [warningNote('secondTable', { unit, line: top }, endAt(blank - 1))];
      return { notes, explains: headers.count === 1 ? 'otherHeaders' : undefined };
    }
  }
  return undefined;
});
