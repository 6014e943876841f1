import { ProblemError } from '#shared/messages/problem';
import { REWRITES, SEPARATOR } from '#shared/table/detect/detectors';
import { allFindings, ask, firstFinding } from '#shared/table/detect/evidence/detector';
import { tableStart } from '#shared/table/detect/evidence/table-start';
import { isAlignment } from '#shared/table/detect/text/aligned-columns';
import { narrowGaps } from '#shared/table/detect/text/narrow-gaps';
import { LIMITS } from '#shared/table/limits';
import type { RecordSyntax } from '#shared/table/parse/records';
import type { Delimiter } from '#shared/table/settings';
import { chunksOf } from '#engine/runtime/blocks/byte-source';
import { lastLineEnd } from './head';
import type { Reading } from '#engine/io/source/reading';
import { checkUtf8 } from './to-utf8';

const [QUOTE, APOSTROPHE, COMMA] = [34, 39, 44];

/** Settles the separator of a text file. Aligned columns are rewritten with tabs. */
export async function chooseSyntax(reading: Reading, head: Buffer): Promise<RecordSyntax> {
  const { options, preview } = reading;
  if (!options.delimiter && !options.headerRow) refuseMarkup(head);
  refuseEndlessRows(head, options.delimiter);
  const { start } = tableStart(head, options.headerRow);
  const end = options.lastRow ? tableStart(head, options.lastRow + 1).start : head.length;
  const lines = head.subarray(start, end > start ? end : undefined);
  const table =
    options.quotes === false ? lines.map((byte) => (byte === QUOTE ? APOSTROPHE : byte)) : lines;
  const text = { head, table, options };
  const found = firstFinding(SEPARATOR, text, options);
  const delimiter = (preview.delimiter = options.delimiter ?? found?.delimiter ?? ',');
  reading.notes.push(...(found?.notes ?? []));
  const rewrites = allFindings(REWRITES, { ...text, delimiter }, options);
  if (rewrites.length > 0) {
    const gaps = ask(narrowGaps, { ...text, delimiter }, options);
    await reading.convert(
      rewrittenLines(reading, (lines) => {
        gaps?.see(lines);
        return rewrites.reduce((rewritten, { rewrite }) => rewrite(rewritten), lines);
      }),
    );
    reading.notes.push(...(gaps?.told() ?? []), ...rewrites.flatMap(({ notes = [] }) => notes));
  }
  return { delimiter: isAlignment(delimiter) ? '\t' : delimiter, countsRows: false };
}

/** Web sites often export a page under the name .xls. Its commas would pass for separators. */
function refuseMarkup(head: Buffer): void {
  const opening = head.toString('utf8', 0, 256).trimStart();
  if (/^(?:\[\s*)*(?:\{\s*"[^"]*"\s*:|\[\s*-?\d[\d.]*,)/.test(opening))
    throw new ProblemError('markupFile', { form: 'json' });
  if (/^<(?:\?xml|!doctype|html|table)\b/i.test(opening))
    throw new ProblemError('markupFile', { form: 'xml' });
}

/** Guessing the layout of such rows would take many seconds, only to refuse them afterwards. */
function refuseEndlessRows(head: Buffer, chosen?: Delimiter): void {
  const line = head.subarray(head.subarray(0, -1).lastIndexOf('\n') + 1);
  if (line.length <= LIMITS.columns || line.includes(QUOTE)) return;
  // Commas come last, since they also stand within numbers.
  const separator = chosen ?? (['\t', ';', '|', ','] as const).find((each) => line.includes(each));
  if (!separator || isAlignment(separator)) return;
  const code = separator.charCodeAt(0);
  let columns = 1;
  for (let at = 0; at < line.length; at++) columns += Number(line[at] === code);
  // A separator may end each line, and spaces may divide numbers that hold a comma.
  if (columns > LIMITS.columns + 1 && (code !== COMMA || !line.includes(' ')))
    throw new ProblemError('tooManyColumns', { columns, limit: LIMITS.columns });
}

async function* rewrittenLines(
  { source, work }: Reading,
  rewrite: (lines: string) => string,
): AsyncGenerator<string> {
  const rewritten = (lines: Buffer) => {
    checkUtf8(lines);
    return rewrite(lines.toString());
  };
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of chunksOf(source, work)) {
    const bytes = Buffer.concat([rest, chunk]);
    const end = lastLineEnd(bytes);
    yield rewritten(bytes.subarray(0, end));
    rest = bytes.subarray(end);
    // The reader refuses such a row, and names its line.
    if (rest.length > LIMITS.rowBytes) break;
  }
  yield rest.length > LIMITS.rowBytes ? rest.toString() : rewritten(rest);
}
