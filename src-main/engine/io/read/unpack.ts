import { ProblemError } from '#shared/messages/problem';
import { LIMITS } from '#shared/table/limits';
import type { Packing } from '#engine/io/formats/converters';
import { readRange } from '#engine/runtime/blocks/byte-source';
import { damaged } from '#engine/runtime/blocks/file-problem';
import type { Reading } from '#engine/io/source/reading';

/** An ARFF file may open with pages of comments. */
const HEAD_BYTES = 2 ** 18;
/** An archive can be made to hold itself. */
const MOST_LAYERS = 5;

/* eslint-disable no-control-regex -- signatures are bytes */
const SIGNATURES: [Packing, RegExp][] = [
  ['gzip', /^\x1f\x8b/],
  ['zip', /^PK(?:\x03\x04|\x05\x06)/],
  ['xls', /^\xd0\xcf\x11\xe0/],
  ['parquet', /^PAR1\x15/],
  ['spss', /^\$FL[23][^]{60}(?:[\x02\x03]\0\0\0|\0\0\0[\x02\x03])|^\$FL[23]@\(#\)/],
  ['stata', /^(?:<stata_dta>|[n-s][\x01\x02]\x01)/],
  ['numpy', /^\x93NUMPY/],
  ['arff', /^(?:\xef\xbb\xbf)?(?:\s|%.*[\r\n])*@relation\s/i],
];
const PICKLE = /^\x80[\x02-\x05]/;
/* eslint-enable no-control-regex */

function packingOf({ source, options }: Reading): Packing | undefined {
  const head = readRange(source, 0, HEAD_BYTES).toString('latin1');
  if (head.startsWith('%PDF-')) throw new ProblemError('binaryFile');
  if (PICKLE.test(head)) throw new ProblemError('pickleFile');
  if (head.startsWith('PAR1') && readRange(source, source.size - 4, Infinity).includes('PAR1'))
    return 'parquet';
  const packing = SIGNATURES.find(([, signature]) => signature.test(head))?.[0];
  // ARFF is text too, and is read as such by whoever says where its table is.
  return packing === 'arff' && options.headerRow !== undefined ? undefined : packing;
}

/** Forms are told by their first bytes, whatever the file is called. The readers load on demand. */
export async function unpack(reading: Reading): Promise<void> {
  const mostBytes = Math.max(LIMITS.unpackedBytes, LIMITS.gzipRatio * reading.source.size);
  for (let layer = 0; reading.preview.form === 'text'; layer++) {
    const packing = packingOf(reading);
    if (!packing) break;
    if (layer === MOST_LAYERS) throw new ProblemError('otherArchive');
    reading.work.report('unpacking', null);
    const { convert } = await import('#engine/io/formats/converters');
    await convert(reading, packing, mostBytes).catch((error: unknown) => {
      reading.work.signal.throwIfAborted();
      throw damaged(reading.preview.form === 'workbook' ? 'workbook' : packing, error);
    });
  }
  reading.contents.close();
}
