import { DELIMITERS, type Delimiter } from '../settings';
import { utf8Decoder, utf8Encoder } from '../utf8';
import { alignedToTabs, isAlignment } from './aligned-text';
import { isComment, takeSample, type Sample, type SampleRow } from './sample';

/** Commas and spaces also stand inside cells, so they need a clearer case than the others. */
const PREFERENCE: Record<Delimiter, number> = {
  '\t': 1,
  ';': 0.99,
  '|': 0.98,
  ',': 0.97,
  aligned: 0.8,
  spaces: 0.79,
};

const SIGNS: Record<Delimiter, RegExp> = {
  ',': /,/,
  ';': /;/,
  '\t': /\t/,
  '|': /\|/,
  aligned: / {2}|\t/,
  spaces: / /,
};

/** The separator that Excel's `sep=` line names. */
export function declaredDelimiter(head: Uint8Array): Delimiter | undefined {
  const declared = /^"?sep=(.)"?[,;\t]*[\r\n]/i.exec(utf8Decoder.decode(head.subarray(0, 256)));
  return DELIMITERS.find((delimiter) => delimiter === declared?.[1]);
}

/** The right separator gives rows of one width, a header of that width, and whole numbers. */
export function guessDelimiter(head: Uint8Array, from: { start: number; line: number }): Delimiter {
  const text = utf8Decoder.decode(head.subarray(from.start));
  const candidates = DELIMITERS.filter((delimiter) => SIGNS[delimiter].test(text));
  if (candidates.length < 2) return candidates.at(0) ?? ',';
  const scores = candidates.map((delimiter) => {
    const aligned = isAlignment(delimiter);
    const bytes = aligned
      ? utf8Encoder.encode(alignedToTabs(text, delimiter))
      : head.subarray(from.start);
    const syntax = { delimiter: aligned ? '\t' : delimiter, countsRows: false };
    try {
      return PREFERENCE[delimiter] * plausibility(takeSample(bytes, syntax, { start: 0, line: 1 }));
    } catch {
      // The quotes make no sense with this separator.
      return 0;
    }
  });
  return candidates[scores.indexOf(Math.max(...scores))];
}

function plausibility({ rows, body, width }: Sample): number {
  if (width < 2) return 0;
  const first = rows.indexOf(body.find((row) => row.numbers > 0) ?? body[0]);
  const evenness =
    rows.slice(first).filter((row) => body.includes(row)).length / (rows.length - first);
  const above = rows[first - 1] as SampleRow | undefined;
  const headerDisagrees = above && !isComment(above) && Math.abs(above.cells.length - width) > 1;
  const numeric = body.reduce((sum, row) => sum + numericShare(row), 0) / body.length;
  return evenness ** 2 * (headerDisagrees ? 0.4 : 1) * (0.01 + Math.sqrt(numeric));
}

function numericShare({ cells, kinds }: SampleRow): number {
  let numeric = 0;
  let all = 0;
  cells.forEach((cell, column) => {
    const length = cell.trim().length;
    all += length;
    if (kinds[column] === 'number') numeric += length;
  });
  return numeric / all;
}
