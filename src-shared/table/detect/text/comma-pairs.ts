import { warningNote } from '#shared/table/note';
import { isUsualMarker } from '#shared/table/parse/missing-markers';
import { utf8Decoder } from '#shared/table/parse/utf8';
import { separatorDetector } from './text-detector';

const SAMPLE_BYTES = 2 ** 14;
/** Not NumPy's header, which is a comment too. */
const COMMENT = /^#(?! ?\w+, ?\w+$)/;
const NUMBER = /^[-−]?\d+(?:,\d+(?:[eE][-+]?\d+)?)?$/;

/** Lines such as `12,5` are one column with decimal commas, or two of whole numbers. */
export const commaPairs = separatorDetector(({ table, options }) => {
  const columns = options.decimal !== '.' && likelierColumns(table);
  if (!columns) return;
  if (options.decimal === ',') return { delimiter: ';' };
  return { delimiter: columns === 1 ? ';' : ',', notes: [warningNote('commaPairs', { columns })] };
});

/** Nothing if the file is not like that, or its header has two names. */
function likelierColumns(head: Uint8Array): 1 | 2 | undefined {
  const lines = utf8Decoder
    .decode(head.subarray(0, SAMPLE_BYTES))
    .split(/[\r\n]+/)
    .slice(0, head.length > SAMPLE_BYTES ? -1 : undefined)
    .map((line) => line.trim())
    .filter((line) => line !== '' && !COMMENT.test(line) && !isUsualMarker(line));
  const first = lines.findIndex((line) => NUMBER.test(line));
  const rows = lines.slice(first);
  const pairs = rows.filter((row) => row.includes(','));
  if (first < 0 || pairs.length === 0 || !rows.every((row) => NUMBER.test(row))) return undefined;
  const lengths = new Set(pairs.map((row) => row.length - row.indexOf(',')));
  // A whole number has no zero in front, and is never -0.
  const hasZeroInFront = pairs.some((row) => /,0\d|^-0,/.test(row));
  // Decimals end in zero only where they are padded to one length.
  const arePairs = lengths.size > 1 && pairs.some((row) => /,\d*0$/.test(row));
  if (arePairs && !hasZeroInFront && pairs.length === rows.length) return undefined;
  if (first > 0) return /[,;]/.test(lines[first - 1]) ? undefined : 1;
  return hasZeroInFront ? 1 : 2;
}
