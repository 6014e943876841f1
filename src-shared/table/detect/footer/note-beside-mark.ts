import { filled } from '#shared/table/detect/evidence/sample';
import { footerDetector } from './footer-detector';

const MARK = /^\s*(?:\d\d?\.?|[a-z]|[*†‡:.]+)\s*$/;

/** A footnote in two cells: a mark that is unlike the names of the rows, and then some words. */
export const noteBesideMark = footerDetector(({ row, layout: { firstRows, numeric, margin } }) => {
  const [mark = '', words = ''] = row.cells.slice(margin);
  if (filled(row) !== 2 || numeric[margin] || !MARK.test(mark) || !/\p{L} \p{L}/u.test(words))
    return;
  const data = firstRows.filter((other) => filled(other) > 2);
  return { isNote: data.length > 0 && !data.some(({ cells }) => MARK.test(cells[margin])) };
});
