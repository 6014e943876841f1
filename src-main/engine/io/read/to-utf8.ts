import { isUtf8 } from 'node:buffer';
import { ProblemError } from '#shared/messages/problem';
import { infoNote, warningNote } from '#shared/table/note';
import { chunksOf, readRange, withoutFirstBytes } from '#engine/runtime/blocks/byte-source';
import { lastLineEnd } from './head';
import type { Reading } from '#engine/io/source/reading';

const UTF8_MARK = Buffer.from('\ufeff');
const SAMPLE_BYTES = 2 ** 17;
/** Text has next to no control characters; compressed or binary data has one byte in ten. */
const BINARY_SHARE = 0.04;

/** Thrown when bytes further down show that a file is not UTF-8 after all. */
export class NotUtf8 extends Error {
  constructor(readonly sample: Buffer) {
    super('not UTF-8');
  }
}

export function checkUtf8(bytes: Buffer): void {
  if (!isUtf8(bytes)) throw new NotUtf8(Buffer.from(bytes));
}

/** UTF-8 is read where it lies. `evidence` is bytes from further down that are not UTF-8. */
export async function toUtf8(reading: Reading, evidence?: Buffer): Promise<void> {
  const { options, preview } = reading;
  const start = readRange(reading.source, 0, SAMPLE_BYTES);
  const wholeLines = start.length < SAMPLE_BYTES ? start : start.subarray(0, lastLineEnd(start));
  const isUtf8Chosen = /^utf-?8$/i.test(options.encoding ?? 'utf-8');

  // No UTF-8 starts with the bytes of UTF-16's mark, and its first line may be very long.
  if (isUtf8Chosen && !evidence && isUtf8(wholeLines) && !(start[0] >= 0xfe)) {
    preview.encoding = 'UTF-8';
    if (start.subarray(0, 3).equals(UTF8_MARK))
      reading.source = withoutFirstBytes(reading.source, 3);
    refuseBinary(start.toString());
    return;
  }

  const { decode, guessEncoding } = await import('#engine/io/formats/converters');
  const encoding = options.encoding ?? guessEncoding(evidence ?? start);
  preview.encoding = encoding;
  let unreadable = 0;
  async function* checked() {
    let isFirst = true;
    for await (const text of decode(chunksOf(reading.source, reading.work), encoding)) {
      if (isFirst) refuseBinary(text.slice(0, SAMPLE_BYTES));
      isFirst = false;
      unreadable += text.split('\ufffd').length - 1;
      yield text;
    }
  }
  await reading.convert(checked());
  if (unreadable > 0) {
    reading.notes.push(warningNote('unreadableCharacters', { encoding, count: unreadable }));
  } else if (!options.encoding && !encoding.startsWith('UTF')) {
    reading.notes.push(infoNote('encodingGuessed', { encoding }));
  }
}

function refuseBinary(text: string): void {
  const controls = text.match(/[^\P{Cc}\t\n\r\f\x80-\x9f]/gu)?.length ?? 0;
  if (controls > BINARY_SHARE * text.length) throw new ProblemError('binaryFile');
}
