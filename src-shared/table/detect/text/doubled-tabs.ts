import { infoNote } from '#shared/table/note';
import { utf8Decoder } from '#shared/table/parse/utf8';
import { separatorDetector } from './text-detector';

/** Tabs typed by hand to line up columns: without their empty cells, all rows have one length. */
export const doubledTabs = separatorDetector(({ table }) => {
  const text = utf8Decoder.decode(table);
  if (!text.includes('\t\t') || text.includes('  ')) return;
  const rows = text
    .split(/[\r\n]+/)
    .map((line) => line.trimEnd().split('\t'))
    .filter((cells) => cells.length > 1);
  const isEven = (lengths: number[]) => new Set(lengths).size === 1;
  const isDoubled =
    isEven(rows.map((cells) => cells.filter(Boolean).length)) &&
    !isEven(text.match(/^.*\t.*$/gm)?.map((line) => line.split('\t').length) ?? []) &&
    !isEven(rows.map((cells) => cells.length));
  const remedy = { label: 'everyTab', reading: { delimiter: '\t' } } as const;
  return isDoubled && { delimiter: 'aligned', notes: [infoNote('doubledTabs', {}, remedy)] };
});
