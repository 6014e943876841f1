import type { Detector } from '#shared/table/detect/evidence/detector';
import type { Delimiter, ReadingOptions } from '#shared/table/settings';

interface Text {
  /** The first lines of the file, and those of them where the table may be. */
  head: Uint8Array;
  table: Uint8Array;
  options: ReadingOptions;
}

export type SeparatorDetector = Detector<Text, { delimiter: Delimiter }>;

/** `rewrite` is given whole lines, and must keep their count. */
export type RewriteDetector = Detector<
  Text & { delimiter: Delimiter },
  { rewrite: (lines: string) => string }
>;
