import { infoNote } from '#shared/table/note';
import { utf8Decoder } from '#shared/table/parse/utf8';
import { rewriteDetector } from './text-detector';

/** The corner names the dimensions of the rows and the columns: `unit,geo\TIME_PERIOD`. */
const CORNER = /^[\w,]+\\\w+\t/;
const FLAGS = /(?<=\t(?:-?[\d.]+|:)) [a-z]{1,4}(?=[\t\r\n]|$)/g;

/** Eurostat puts flags in the cells: `12.3 p` is provisional, and `: c` withheld. */
export const eurostatFlags = rewriteDetector(
  ({ head }) =>
    CORNER.test(utf8Decoder.decode(head.subarray(0, 256))) && {
      rewrite: (lines) => lines.replace(FLAGS, ''),
      notes: [infoNote('eurostatFlags')],
    },
);
