import { detectorOf } from '#shared/table/detect/evidence/detector';
import type { Delimiter, ReadingOptions } from '#shared/table/settings';

interface Text {
  /** The first lines of the file, and those of them where the table may be. */
  head: Uint8Array;
  table: Uint8Array;
  options: ReadingOptions;
}

export const separatorDetector = detectorOf<Text, { delimiter: Delimiter }>('delimiter');

/** `rewrite` is given whole lines, and must keep their count. */
export const rewriteDetector = detectorOf<
  Text & { delimiter: Delimiter },
  { rewrite: (lines: string) => string }
>(null);
