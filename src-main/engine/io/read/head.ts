import { ProblemError } from '#shared/messages/problem';
import { LIMITS } from '#shared/table/limits';
import type { Reading } from '#engine/io/source/reading';
import { memorySource, readRange, type ByteSource } from '#engine/runtime/blocks/byte-source';
import { typedLines } from './typed-lines';

const FIRST_TRY_BYTES = 2 ** 17;
const FEWEST_LINES = 10;

/** Where the last whole line ends. A return at the very end may be half of a line end. */
export function lastLineEnd(bytes: Buffer): number {
  const feed = bytes.lastIndexOf('\n');
  return Math.max(feed, feed + 1 + bytes.subarray(feed + 1, -1).lastIndexOf('\r')) + 1;
}

function lineCount(bytes: Buffer, enough: number): number {
  const count = (ending: string) => {
    let found = 0;
    for (
      let at = bytes.indexOf(ending);
      at >= 0 && found < enough;
      at = bytes.indexOf(ending, at + 1)
    )
      found++;
    return found;
  };
  return Math.max(count('\n'), count('\r'));
}

/** Enough whole lines from the start of a text to guess its layout from. */
export function readHead(source: ByteSource, headerRow = 0): Buffer {
  const wanted = FEWEST_LINES + headerRow;
  for (let size = FIRST_TRY_BYTES; ; size *= 2) {
    const bytes = readRange(source, 0, size);
    if (size >= source.size) return bytes;
    const lines = lineCount(bytes, wanted);
    if (lines >= wanted || (size >= LIMITS.rowBytes && lines > 0))
      return bytes.subarray(0, lastLineEnd(bytes));
    if (size >= LIMITS.rowBytes) throw new ProblemError('rowTooLarge', { line: 1 });
  }
}

/** The source, or as much of a typed table's text as a head can take. */
export function openingText({ source, typed }: Reading): ByteSource {
  if (!typed) return source;
  const lineAt = typedLines(source, typed);
  const lines: Buffer[] = [];
  for (let size = 0, enough = FIRST_TRY_BYTES; size <= enough && lines.length <= typed.rows;) {
    lines.push(Buffer.from(lineAt(lines.length + 1)));
    size += lines[lines.length - 1].length;
    if (lines.length <= FEWEST_LINES + 1) enough = Math.max(enough, 2 * size);
  }
  return memorySource(lines);
}
