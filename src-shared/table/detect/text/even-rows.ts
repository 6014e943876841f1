import {
  isComment,
  takeSample,
  type CellKind,
  type Sample,
  type SampleRow,
} from '#shared/table/detect/evidence/sample';
import { utf8Decoder, utf8Encoder } from '#shared/table/parse/utf8';
import { DELIMITERS, type Delimiter } from '#shared/table/settings';
import { isAlignment, tabsFor } from './aligned-columns';
import { separatorDetector } from './text-detector';

/** Commas and spaces also stand inside cells, so they need a clearer case than the others. */
const PREFERENCE: Record<Delimiter, number> = {
  '\t': 1,
  ';': 0.99,
  '|': 0.98,
  ',': 0.97,
  aligned: 0.8,
  spaces: 0.79,
};

/** By how many cells the header is off. One is usual: R's header, or a trailing separator. */
const HEADER_FIT = [1, 0.9];
const NO_HEADER_FIT = 0.4;

const SIGNS: Record<Delimiter, RegExp> = {
  ',': /,/,
  ';': /;/,
  '\t': /\t/,
  '|': /\|/,
  aligned: / {2}|\t/,
  spaces: / /,
};

/** The right separator gives rows of one width, a header of that width, and whole numbers. */
export const evenRows = separatorDetector(({ table }) => {
  const text = utf8Decoder.decode(table);
  const candidates = DELIMITERS.filter((delimiter) => SIGNS[delimiter].test(text));
  if (candidates.length < 2) return candidates.length === 1 && { delimiter: candidates[0] };
  const scores = candidates.map((delimiter) => {
    const aligned = isAlignment(delimiter);
    const bytes = aligned ? utf8Encoder.encode(tabsFor(delimiter, text)(text)) : table;
    const syntax = { delimiter: aligned ? '\t' : delimiter, countsRows: false };
    try {
      return PREFERENCE[delimiter] * plausibility(takeSample(bytes, syntax));
    } catch {
      // The quotes make no sense with this separator.
      return 0;
    }
  });
  return { delimiter: candidates[scores.indexOf(Math.max(...scores))] };
});

function plausibility({ rows, body, width }: Sample): number {
  if (width < 2) return 0;
  const first = body.find((row) => row.numbers > 0) ?? body[0];
  const last = body[body.length - 1];
  const inTable = (some: SampleRow[]) =>
    some.filter(({ line }) => line >= first.line && line <= last.line).length;
  const evenness = inTable(body) / inTable(rows);
  const above = rows.find((row) => row.line + row.lines === first.line && !isComment(row));
  const misfit = above ? Math.abs(above.cells.length - width) : 0;
  const numericShare = characters(body, 'number') / characters(rows);
  return (
    evenness ** 2 * (HEADER_FIT.at(misfit) ?? NO_HEADER_FIT) * (0.01 + Math.sqrt(numericShare))
  );
}

function characters(rows: SampleRow[], kind?: CellKind): number {
  let count = 0;
  for (const { cells, kinds } of rows) {
    cells.forEach((cell, column) => {
      if (!kind || kinds[column] === kind) count += cell.trim().length;
    });
  }
  return count;
}
