import { LIMITS } from '../../../src-shared/limits';
import { ProblemError } from '../../../src-shared/problem';
import { isAlignment, tabsFor } from '../../../src-shared/table/layout/aligned-text';
import { isFromEurostat, withoutFlags } from '../../../src-shared/table/layout/eurostat';
import { columnsOfCommaPairs } from '../../../src-shared/table/layout/one-column';
import { tableStart } from '../../../src-shared/table/layout/table-start';
import {
  declaredDelimiter,
  guessDelimiter,
} from '../../../src-shared/table/layout/guess-delimiter';
import type { RecordSyntax } from '../../../src-shared/table/records';
import type { Delimiter } from '../../../src-shared/table/settings';
import { chunksOf } from '../files/byte-source';
import { lastLineEnd } from './head';
import type { Reading } from './reading';
import { checkUtf8 } from './to-utf8';

/** Settles the separator of a text file. Aligned columns are rewritten with tabs. */
export async function chooseSyntax(reading: Reading, head: Buffer): Promise<RecordSyntax> {
  const { options, preview } = reading;
  if (!options.delimiter && !options.headerRow) refuseMarkup(head);
  const delimiter = options.delimiter ?? declaredDelimiter(head) ?? guess(reading, head);
  preview.delimiter = delimiter;
  if (isFromEurostat(head.toString('utf8', 0, 256))) {
    await reading.convert(rewrittenLines(reading, withoutFlags));
    reading.notes.push({ code: 'eurostatFlags', level: 'info', params: {} });
  }
  if (!isAlignment(delimiter)) return { delimiter, countsRows: false };
  const table = head.subarray(tableStart(head, options.headerRow).start);
  await reading.convert(rewrittenLines(reading, tabsFor(delimiter, table.toString())));
  return { delimiter: '\t', countsRows: false };
}

function guess({ options, notes }: Reading, head: Buffer): Delimiter {
  const from = tableStart(head, options.headerRow);
  const delimiter = guessDelimiter(head, from);
  if (options.decimal === '.') return delimiter;
  const columns = columnsOfCommaPairs(head.subarray(from.start));
  if (!columns) return delimiter;
  if (options.decimal === ',') return ';';
  notes.push({ code: 'commaPairs', level: 'warning', params: { columns } });
  return columns === 1 ? ';' : ',';
}

/** Web sites often export a page under the name .xls. Its commas would pass for separators. */
function refuseMarkup(head: Buffer): void {
  const opening = head.toString('utf8', 0, 256).trimStart();
  if (/^(?:\[\s*)*(?:\{\s*"[^"]*"\s*:|\[\s*-?\d[\d.]*,)/.test(opening))
    throw new ProblemError('markupFile', { form: 'json' });
  if (/^<(?:\?xml|!doctype|html|table)\b/i.test(opening))
    throw new ProblemError('markupFile', { form: 'xml' });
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
