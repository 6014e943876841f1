import type { Numbering } from '../../cell-notes';
import type { Column } from '../../column';
import type { Profile } from '../../profile';
import type { ReadingOptions } from '../../settings';
import type { Detector } from '../evidence/detector';
import type { Footer } from '../evidence/layout';

export interface TableAsRead {
  columns: Column[];
  /** The columns that were guessed to be features. */
  features: number[];
  profile: Profile;
  /** Null where the form of the file allows none. */
  footer: Footer | null;
  numbering: Numbering;
  options: ReadingOptions;
}

export type ValueDetector = Detector<TableAsRead>;
