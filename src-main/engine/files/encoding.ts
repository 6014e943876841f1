import chardet from 'chardet';
import iconv from 'iconv-lite';
import { ProblemError } from '../../../src-shared/problem';

const SAMPLE_BYTES = 2 ** 16;

/** The detector is shown only the cells with unusual bytes: numbers would drown them. */
export function guessEncoding(bytes: Buffer): string {
  const words =
    bytes.toString('latin1').match(/[^,;\t\n]{0,200}[\x80-\xff][^,;\t\n]{0,200}/g) ?? [];
  return (
    chardet.detect(Buffer.from(words.join(' ').slice(0, SAMPLE_BYTES), 'latin1')) ?? 'windows-1252'
  );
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
