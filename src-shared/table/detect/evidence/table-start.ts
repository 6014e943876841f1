import {
  afterLineEnd,
  findRecordEnd,
  isLineEnd,
  type RecordSyntax,
} from '#shared/table/parse/records';
import { utf8Decoder } from '#shared/table/parse/utf8';
import { DELIMITERS, type Delimiter } from '#shared/table/settings';

/** The separator that Excel's `sep=` line names. */
export function declaredDelimiter(head: Uint8Array): Delimiter | undefined {
  const declared = /^"?sep=(.)"?[,;\t]*[\r\n]/i.exec(utf8Decoder.decode(head.subarray(0, 256)));
  return DELIMITERS.find((delimiter) => delimiter === declared?.[1]);
}

/** Where to look for the table: at the chosen header row, or else after Excel's `sep=` line. */
export function tableStart(
  head: Uint8Array,
  headerRow = 0,
  syntax?: RecordSyntax,
): { start: number; line: number } {
  const line = headerRow || (declaredDelimiter(head) ? 2 : 1);
  let start = 0;
  for (let passed = 1; passed < line && start < head.length; passed++) {
    if (syntax?.countsRows) start = findRecordEnd(head, start, syntax.delimiter.charCodeAt(0));
    else {
      while (start < head.length && !isLineEnd(head[start])) start++;
      start = afterLineEnd(head, start);
    }
    if (start < 0) start = head.length;
  }
  return { start, line };
}
