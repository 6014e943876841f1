import * as v from 'valibot';
import { DIVISORS, MISSING_POLICIES, SCALINGS } from './pca/settings';
import type { Outcome } from './problem';
import { QUESTION_NAMES, questionSchemas, type Answers } from './questions';
import { index, name, page, properShare, reduction, rowSet } from './questions/schemas';
import { LARGEST_SEED } from './random';
import {
  JOBS,
  type AnalysisSummary,
  type CellPage,
  type ExportSummary,
  type Histogram,
  type Progress,
  type TableRead,
} from './replies';
import { CSV_STYLES, DECIMAL_MARKS, DELIMITERS, EXPORT_KINDS, ROLES } from './table/settings';

const nothing = v.undefined();

const reading = v.strictObject({
  delimiter: v.optional(v.picklist(DELIMITERS)),
  decimal: v.optional(v.picklist(DECIMAL_MARKS)),
  encoding: v.optional(name),
  headerRow: v.optional(index),
  footerRows: v.optional(index),
  sheet: v.optional(name),
  transpose: v.optional(v.boolean()),
  missingMarkers: v.optional(v.pipe(v.array(name), v.maxLength(100))),
});

const preparation = v.strictObject({
  scale: v.picklist(SCALINGS),
  divisor: v.picklist(DIVISORS),
  missing: v.picklist(MISSING_POLICIES),
  log: v.boolean(),
});

const holdout = v.union([
  v.strictObject({ share: properShare }),
  v.strictObject({ column: index, value: v.string() }),
]);

export const preferencesSchema = v.strictObject({ csvStyle: v.picklist(CSV_STYLES) });
export type Preferences = v.InferOutput<typeof preferencesSchema>;

/** Every request of the window, with the schema that its payload must meet on arrival. */
export const payloadSchemas = {
  /** Sent once, when the window is ready for events. */
  start: nothing,
  listSources: nothing,
  chooseSource: nothing,
  /** Only the preload sends this, with the path of a file that was really dropped. */
  adoptDroppedFile: v.strictObject({ path: v.pipe(v.string(), v.nonEmpty()) }),
  adoptPastedText: v.strictObject({ text: v.string() }),
  savePreferences: preferencesSchema,

  readTable: v.strictObject({ source: index, reading }),
  cellPage: v.strictObject({ table: index, ...page }),
  histograms: v.strictObject({ table: index, columns: page.columns }),
  analyse: v.strictObject({
    table: index,
    roles: v.record(v.pipe(v.string(), v.digits()), v.picklist(ROLES)),
    preparation,
    holdout: v.optional(v.nullable(holdout)),
    leftOut: v.optional(v.nullable(rowSet)),
    seed: v.optional(v.pipe(index, v.maxValue(LARGEST_SEED))),
  }),
  exportTable: v.strictObject({
    analysis: index,
    kind: v.picklist(EXPORT_KINDS),
    ...reduction,
    style: v.picklist(CSV_STYLES),
  }),
  cancel: v.strictObject({ job: v.picklist(JOBS) }),

  ...questionSchemas,
  /** Ends the running question of this name and lane. */
  withdraw: v.strictObject({ question: v.picklist(QUESTION_NAMES), lane: v.optional(name) }),
};

/** A file, sample or pasted text. The main process keeps the path; the window holds the id. */
export interface Source {
  id: number;
  name: string;
  /** For display only: a file's folder, or a sample's description. */
  detail: string;
  credit?: string;
}

export interface Replies extends Answers {
  start: { preferences: Preferences; launchSource: Source | null };
  listSources: { recent: Source[]; samples: Source[] };
  /** Null when the dialog was dismissed. */
  chooseSource: Source | null;
  adoptDroppedFile: Source;
  adoptPastedText: Source;
  savePreferences: undefined;

  /** The open table is replaced only when the reply holds a new one. */
  readTable: TableRead;
  cellPage: CellPage;
  /** Null for a column without numbers. */
  histograms: (Histogram | null)[];
  /** After a failure or Cancel the previous analysis stays valid. */
  analyse: AnalysisSummary;
  /** Null when the dialog was dismissed. */
  exportTable: (ExportSummary & { fileName: string }) | null;
  cancel: undefined;
  withdraw: undefined;
}

export type MenuCommand =
  | 'open'
  | 'exportReduced'
  | 'exportRebuilt'
  | 'showData'
  | 'showReduce'
  | 'showCompare'
  | 'showExplore';

export interface Events {
  progress: Progress;
  command: MenuCommand;
  /** From Open Recent or the operating system. */
  openSource: Source;
}

export type RequestName = keyof typeof payloadSchemas;
export type Payload<Name extends RequestName> = v.InferOutput<(typeof payloadSchemas)[Name]>;

export type Requests = {
  [Name in RequestName]: (
    ...payload: Payload<Name> extends undefined ? [] : [Payload<Name>]
  ) => Promise<Outcome<Replies[Name]>>;
};

/** What the preload exposes as `window.scree`. `DroppedFile` is the DOM's File. */
export type Bridge<DroppedFile> = Omit<Requests, 'adoptDroppedFile'> & {
  adoptDroppedFile(file: DroppedFile): Promise<Outcome<Source>>;
  /** Returns the function that stops listening. */
  on<Name extends keyof Events>(event: Name, listener: (value: Events[Name]) => void): () => void;
};
