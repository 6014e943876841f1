import { isSetting } from '#shared/table/detect/evidence/sample';
import { isRagged } from '#shared/table/parse/records';
import { footerDetector } from './footer-detector';

/** Words that do not fit the columns. With a gap, or a number in its place, it may be a row cut short. */
export const raggedText = footerDetector(({ row, layout: { format, numeric } }) => {
  if (row.kinds[0] !== 'word' || !isRagged(row.cells, format.columns)) return;
  const mayBeCutShort =
    row.kinds.includes('marker') || (isSetting(row) && row.numbers > 0 && numeric[1]);
  return { isNote: !mayBeCutShort, despiteNumbers: isSetting(row) };
});
