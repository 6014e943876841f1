import { utf8Decoder } from '#shared/table/parse/utf8';
import type { Delimiter } from '#shared/table/settings';
import { cellsByPosition, fixedWidths } from './fixed-width';
import { rewriteDetector } from './text-detector';

const GAPS = { spaces: /[ \t]+/g, aligned: /[ \t]{2,}|\t/g };
export const CELLS = { spaces: /\S+/g, aligned: /\S+(?: \S+)*/g };

type Alignment = keyof typeof GAPS;

export function isAlignment(delimiter: Delimiter): delimiter is Alignment {
  return delimiter in GAPS;
}

/** Aligned columns become tab-separated ones, so that one reader serves both. */
export const alignedColumns = rewriteDetector(
  ({ table, delimiter, options }) =>
    isAlignment(delimiter) && {
      rewrite: tabsFor(delimiter, utf8Decoder.decode(table), options.quotes),
    },
);

/** Where `head` shows fixed widths, blank cells and names of several words are told by position. */
export function tabsFor(
  alignment: Alignment,
  head: string,
  quotes = true,
): (lines: string) => string {
  const gap = GAPS[alignment];
  const quoteOrGap = new RegExp(`("[^"\\r\\n]*")|${gap.source}`, 'g');
  const split = (lines: string) =>
    (quotes && lines.includes('"')
      ? lines.replace(quoteOrGap, (_gap, quoted: string | undefined) => quoted ?? '\t')
      : lines.replace(gap, '\t')
    ).replace(/^[ \t]|[ \t]$/gm, '');

  const widths = fixedWidths(head, CELLS[alignment]);
  if (!widths) return split;
  const cell = '[^\\t\\r\\n]+';
  const uneven = new RegExp(`^(?!${cell}(?:\\t${cell}){${widths.spans.length - 1}}$).`, 'm');
  const isInDoubt = (tabbed: string) => widths.joinsWords || uneven.test(tabbed);
  return (lines) => {
    const tabbed = split(lines);
    if (!isInDoubt(tabbed)) return tabbed;
    return lines.replace(/[^\r\n]+/g, (line) => {
      const plain = split(line);
      if (!isInDoubt(plain)) return plain;
      return cellsByPosition(line, CELLS[alignment], widths)?.join('\t') ?? plain;
    });
  };
}
