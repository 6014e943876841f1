import type { Delimiter } from '../settings';

const GAPS = {
  spaces: /("[^"\r\n]*")|[ \t]+/g,
  aligned: /("[^"\r\n]*")|[ \t]{2,}|\t/g,
};

export type Alignment = keyof typeof GAPS;

export function isAlignment(delimiter: Delimiter): delimiter is Alignment {
  return delimiter in GAPS;
}

/** Turns whole lines of aligned columns into tab-separated ones, so that one reader serves both. */
export function alignedToTabs(lines: string, alignment: Alignment): string {
  return lines
    .replace(GAPS[alignment], (_gap, quoted: string | undefined) => quoted ?? '\t')
    .replace(/^[ \t]|[ \t]$/gm, '');
}
