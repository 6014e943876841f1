// Eurostat's tab-separated files put flags in the cells: `12.3 p` is provisional, `: c` withheld.

const CORNER = /^[\w,]+\\\w+\t/;
const FLAGS = /(?<=\t(?:-?[\d.]+|:)) [a-z]{1,4}(?=[\t\r\n]|$)/g;

/** The corner names the dimensions of the rows and the columns: `unit,geo\TIME_PERIOD`. */
export const isFromEurostat = (opening: string): boolean => CORNER.test(opening);

export const withoutFlags = (lines: string): string => lines.replace(FLAGS, '');
