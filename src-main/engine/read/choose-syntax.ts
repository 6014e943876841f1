import { LIMITS } from '../../../src-shared/limits';
import { ProblemError } from '../../../src-shared/problem';
import {
  alignedToTabs,
  isAlignment,
  type Alignment,
} from '../../../src-shared/table/layout/aligned-text';
import { tableStart } from '../../../src-shared/table/layout/table-start';
import {
  declaredDelimiter,
  guessDelimiter,
} from '../../../src-shared/table/layout/guess-delimiter';
import type { RecordSyntax } from '../../../src-shared/table/records';
import { chunksOf } from '../files/byte-source';
import { lastLineEnd } from './head';
import type { Reading } from './reading';
import { checkUtf8 } from './to-utf8';

/** Settles the separator of a text file. Aligned columns are rewritten with tabs. */
export async function chooseSyntax(reading: Reading, head: Buffer): Promise<RecordSyntax> {
  const { options, preview } = reading;
  if (!options.delimiter && !options.headerRow) refuseMarkup(head);
  const delimiter =
    options.delimiter ??
    declaredDelimiter(head) ??
    guessDelimiter(head, tableStart(head, options.headerRow));
  preview.delimiter = delimiter;
  if (!isAlignment(delimiter)) return { delimiter, countsRows: false };
  await reading.convert(tabbedLines(reading, delimiter));
  return { delimiter: '\t', countsRows: false };
}

/** Web sites often export a page under the name .xls. Its commas would pass for separators. */
function refuseMarkup(head: Buffer): void {
  const opening = head.toString('utf8', 0, 256).trimStart();
  if (/^(?:\[\s*)*(?:\{\s*"[^"]*"\s*:|\[\s*-?\d[\d.]*,)/.test(opening))
    throw new ProblemError('markupFile', { form: 'json' });
  if (/^<(?:\?xml|!doctype|html|table)\b/i.test(opening))
    throw new ProblemError('markupFile', { form: 'xml' });
}

async function* tabbedLines(
  { source, work }: Reading,
  alignment: Alignment,
): AsyncGenerator<string> {
  const tabbed = (lines: Buffer) => {
    checkUtf8(lines);
    return alignedToTabs(lines.toString(), alignment);
  };
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of chunksOf(source, work)) {
    const bytes = Buffer.concat([rest, chunk]);
    const end = lastLineEnd(bytes);
    yield tabbed(bytes.subarray(0, end));
    rest = bytes.subarray(end);
    // The reader refuses such a row, and names its line.
    if (rest.length > LIMITS.rowBytes) break;
  }
  yield rest.length > LIMITS.rowBytes ? rest.toString() : tabbed(rest);
}
