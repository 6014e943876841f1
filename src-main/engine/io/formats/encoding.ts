import { isUtf8 } from 'node:buffer';
import chardet from 'chardet';
import iconv from 'iconv-lite';
import { ProblemError } from '#shared/messages/problem';
import { infoNote } from '#shared/table/note';
import type { Reading } from '#engine/io/source/reading';

const SAMPLE_BYTES = 2 ** 16;
/** The confidence that chardet gives to an encoding which the bytes merely do not rule out. */
const MERELY_POSSIBLE = 10;
const WORD_OF_UNUSUAL_BYTES = /[\x80-\xff]{4}/;

/** The detector is shown only the cells with unusual bytes: numbers would drown them. */
export function guessEncoding(bytes: Buffer): string {
  const words =
    bytes.toString('latin1').match(/[^,;\t\n]{0,200}[\x80-\xff][^,;\t\n]{0,200}/g) ?? [];
  const sample = words.join(' ').slice(0, SAMPLE_BYTES);
  // A lone °, µ or £ is possible in any Asian encoding, but those write whole words in such bytes.
  const least = WORD_OF_UNUSUAL_BYTES.test(sample) ? 0 : MERELY_POSSIBLE;
  const name = chardet
    .analyse(Buffer.from(sample, 'latin1'))
    .find(({ name, confidence }) => confidence > (name.startsWith('UTF') ? 99 : least))?.name;
  // windows-1252 is ISO-8859-1 with more signs, such as a € further down.
  return name === undefined || name === 'ISO-8859-1' ? 'windows-1252' : name;
}

export async function* decode(
  chunks: AsyncIterable<Buffer>,
  encoding: string,
): AsyncGenerator<string> {
  if (!iconv.encodingExists(encoding)) throw new ProblemError('unknownEncoding', { encoding });
  const decoder = iconv.getDecoder(encoding);
  for await (const chunk of chunks) yield decoder.write(chunk);
  yield decoder.end() ?? '';
}

export const guessedText = (bytes: Buffer): string =>
  isUtf8(bytes) ? bytes.toString() : iconv.decode(bytes, guessEncoding(bytes));

export function beforeZero(bytes: Buffer): Buffer {
  const end = bytes.indexOf(0);
  return end < 0 ? bytes : bytes.subarray(0, end);
}

/** Decodes the texts of a file. With no encoding named, the first that is not UTF-8 starts a guess. */
export function textReader(
  { options, preview, notes }: Reading,
  declared: string | undefined,
  sample: Buffer[],
): (bytes: Buffer) => string {
  let encoding = options.encoding ?? declared;
  if (encoding && !iconv.encodingExists(encoding))
    throw new ProblemError('unknownEncoding', { encoding });
  const isGuessed = !encoding;
  preview.encoding = encoding ?? 'UTF-8';
  return (padded) => {
    const bytes = beforeZero(padded);
    if (!encoding && !isUtf8(bytes)) {
      const lines = [bytes, ...sample].flatMap((text) => [text, Buffer.from('\n')]);
      const evidence = Buffer.concat(lines);
      // A few names are too little to tell a lone ä from a letter of another script.
      const hasWords = WORD_OF_UNUSUAL_BYTES.test(evidence.toString('latin1'));
      preview.encoding = encoding = hasWords ? guessEncoding(evidence) : 'windows-1252';
      notes.push(infoNote('encodingGuessed', { encoding }));
    }
    // pandas writes the long strings of a Latin-1 file in UTF-8.
    const isMixed = isGuessed && encoding === 'windows-1252' && isUtf8(bytes);
    return !encoding || encoding === 'UTF-8' || isMixed
      ? bytes.toString()
      : iconv.decode(bytes, encoding);
  };
}
