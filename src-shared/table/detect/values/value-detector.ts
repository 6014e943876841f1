import type { Column } from '#shared/table/column';
import type { Numbering } from '#shared/table/columns/cell-notes';
import { detectorOf } from '#shared/table/detect/evidence/detector';
import type { Footer, Layout } from '#shared/table/detect/evidence/layout';
import type { Note } from '#shared/table/note';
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
  /** What has been said of the table so far. */
  notes: Note[];
}

export const valueDetector = detectorOf<TableAsRead>(null);

export const columnsWhere = ({ columns }: TableAsRead, test: (column: number) => boolean) =>
  [...columns.keys()].filter(test);

/** The parameters of a note about these columns. */
export const namesIn = ({ columns }: TableAsRead, some: number[]) => ({
  count: some.length,
  columns: some.map((column) => columns[column].name),
});
