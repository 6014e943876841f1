import type { Column } from '#shared/table/column';
import type { Numbering } from '#shared/table/columns/cell-notes';
import { detectorOf } from '#shared/table/detect/evidence/detector';
import type { Footer, Layout } from '#shared/table/detect/evidence/layout';
import type { Profile } from '#shared/table/parse/profile';
import type { ReadingOptions } from '#shared/table/settings';

export interface TableAsRead {
  layout: Layout;
  columns: Column[];
  /** The columns that were guessed to be features. */
  features: number[];
  profile: Profile;
  /** Null where the form of the file allows none. */
  footer: Footer | null;
  numbering: Numbering;
  options: ReadingOptions;
}

export const valueDetector = detectorOf<TableAsRead>(null);
