import { detectorOf } from '#shared/table/detect/evidence/detector';
import type { Delimiter, ReadingOptions } from '#shared/table/settings';

export interface TextHead {
  /** The first lines of the file, and those of them where the table may be. */
  head: Uint8Array;
  table: Uint8Array;
  options: ReadingOptions;
}

export const separatorDetector = detectorOf<TextHead, { delimiter: Delimiter }>('delimiter');

/** `rewrite` is given whole lines, and must keep their count. */
export const rewriteDetector = detectorOf<
  TextHead & { delimiter: Delimiter },
  { rewrite: (lines: string) => string }
>(null);
