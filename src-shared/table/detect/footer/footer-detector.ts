import { detectorOf } from '#shared/table/detect/evidence/detector';
import type { Layout } from '#shared/table/detect/evidence/layout';
import type { SampleRow } from '#shared/table/detect/evidence/sample';

/** What speaks against a row near the end. The whole footer shares one note. */
export interface Verdict {
  /** The footer begins here, unless rows that may be data stand below. */
  isNote?: boolean;
  /** The footer begins here in any case. */
  isTotal?: boolean;
  /** Numbers in numeric columns end the search for a footer, but not this row's. */
  despiteNumbers?: boolean;
}

/** `lastRow` overrules these too: the search then ends before it begins. */
export const footerDetector = detectorOf<{ row: SampleRow; layout: Layout }, Verdict>('footerRows');
