import { footerDetector } from './footer-detector';

/** Words alone in a numeric first column. Among labels they would name a row of missing values. */
export const loneText = footerDetector(
  ({ row, layout }) =>
    row.kinds[0] === 'word' && row.used === 1 && layout.numeric[0] && { isNote: true },
);
