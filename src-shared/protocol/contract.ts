import * as v from 'valibot';
import { LANGUAGES, type Language } from '#shared/messages/language';
import type { Outcome, Problem } from '#shared/messages/problem';
import { TABLE_NAMES } from '#shared/output/result-tables';
import type { Histogram } from '#shared/table/columns/histogram';
import type { Note } from '#shared/table/note';
import { CSV_STYLES, EXPORT_KINDS } from '#shared/table/settings';
import { FORMS } from '#shared/table/write/output-forms';
import { applyRequests, type ApplyReplies, type ModelSummary } from './apply';
import type { Shell } from './command-text';
import {
  JOBS,
  type AnalysisSummary,
  type CellPage,
  type ExportSummary,
  type Progress,
  type TableRead,
} from './parts/replies';
import { measureSchema } from './figure-styles';
import { cutOff, index, k, name, namings, page, properShare, reduction } from './parts/schemas';
import { QUESTION_NAMES, questionSchemas, type Answers } from './questions/questions';
import { readingSchema } from './reading';
import { fitRequest, setupSchema, type Setup } from './setup';

const nothing = v.undefined();
/** The id of a kept work, which becomes part of a file's name. */
const work = v.union([v.pipe(v.string(), v.uuid()), v.literal('')]);

export const preferencesSchema = v.strictObject({ csvStyle: v.picklist(CSV_STYLES) });
export type Preferences = v.InferOutput<typeof preferencesSchema>;

/** `isSaved` tells whether the project holds this very setup. */
const commandRequest = {
  setup: setupSchema,
  /** The setup's namings, where they stand among the k components. */
  placed: namings,
  project: v.nullable(index),
  isSaved: v.boolean(),
  k,
  style: v.picklist(CSV_STYLES),
};

const figureFile = { title: v.string(), bytes: v.instance(Uint8Array) };

/** Every request of the window, with the schema that its payload must meet on arrival. */
export const payloadSchemas = {
  /** Sent once, when the window is ready for events. */
  start: nothing,
  currentLanguage: nothing,
  listSources: nothing,
  saveSamples: nothing,
  /** A page of the manual, perhaps with an anchor. */
  showManual: v.strictObject({ place: v.pipe(v.string(), v.regex(/^[\w-]+(#[\w-]+)?$/)) }),
  chooseSource: nothing,
  chooseJoined: nothing,
  /** Only the preload sends this, with the path of a file that was really dropped. */
  adoptDroppedFile: v.strictObject({ path: v.pipe(v.string(), v.nonEmpty()) }),
  adoptPastedText: v.strictObject({ text: v.string() }),
  savePreferences: preferencesSchema,

  identifySource: v.strictObject({ source: index }),
  /** `project` is the one to save over; null asks where. */
  saveProject: v.strictObject({ setup: setupSchema, project: v.nullable(index) }),
  copyCommand: v.strictObject(commandRequest),
  /** `hasChanges` compares with the project, or else with the first settings. */
  keepWork: v.strictObject({
    work,
    table: index,
    setup: setupSchema,
    project: v.nullable(index),
    hasChanges: v.boolean(),
  }),
  listKeptWorks: nothing,
  restoreWork: v.strictObject({ work }),
  forgetWork: v.strictObject({ work }),

  readTable: v.strictObject({ source: index, reading: readingSchema }),
  cellPage: v.strictObject({ table: index, ...page }),
  histograms: v.strictObject({ table: index, columns: page.columns }),
  /**
   * With `look`, from 0, a slow fit gives some leading components, and is then asked for the next.
   * `shown` is the analysis on screen.
   */
  analyse: v.strictObject({
    table: index,
    ...fitRequest,
    look: v.optional(index),
    shown: v.optional(index),
  }),
  exportTable: v.strictObject({
    analysis: index,
    kind: v.picklist(EXPORT_KINDS),
    ...reduction,
    style: v.picklist(CSV_STYLES),
  }),
  exportChoices: v.strictObject({
    analysis: index,
    ...v.omit(v.object(reduction), ['k']).entries,
    ks: v.pipe(v.array(k), v.nonEmpty(), v.maxLength(100)),
    style: v.picklist(CSV_STYLES),
  }),
  exportTables: v.strictObject({
    analysis: index,
    ...reduction,
    confidence: properShare,
    cutOff,
    tables: v.pipe(v.array(v.picklist(TABLE_NAMES)), v.nonEmpty(), v.maxLength(TABLE_NAMES.length)),
    form: v.picklist(FORMS),
    style: v.picklist(CSV_STYLES),
  }),
  saveModel: applyRequests.takeModel,
  saveFigure: v.variant('format', [
    v.strictObject({ ...figureFile, format: v.picklist(['png', 'svg']) }),
    // The bytes are those of an SVG, which is printed on a page of this size.
    v.strictObject({
      ...figureFile,
      format: v.literal('pdf'),
      page: v.strictObject({ width: measureSchema('width'), height: measureSchema('height') }),
    }),
  ]),
  saveReport: v.strictObject({
    analysis: index,
    ...commandRequest,
    format: v.picklist(['html', 'pdf']),
    language: v.picklist(LANGUAGES),
  }),
  cancel: v.strictObject({ job: v.picklist(JOBS) }),

  ...applyRequests,
  ...questionSchemas,
  /** Ends the running question of this name and lane. */
  withdraw: v.strictObject({
    analysis: v.optional(index),
    question: v.picklist(QUESTION_NAMES),
    lane: v.optional(name),
  }),
};

/** A file, sample or pasted text. The main process keeps the path; the window holds the id. */
export interface Source {
  id: number;
  name: string;
  /** For display only: a file's folder, or a sample's description. */
  detail: string;
  credit?: string;
  /** Such a sample is listed one click deeper. */
  isForRecipe?: boolean;
}

export interface OpenedProject {
  /** Its table. */
  source: Source;
  /** Null for kept work that belongs to no project. */
  project: Source | null;
  setup: Setup;
  rows: number;
  /** Whether the table is not what it was when the project was saved. */
  isChanged: boolean;
  /** The name of the joined table, if that is not what it was. */
  changedJoined?: string;
  /** Whether rows that were left out are back in the fit for that reason. */
  losesRows?: boolean;
  /** Whether the project's file holds this very setup, and leads to this table. */
  isSaved: boolean;
  /** The kept work that this goes on with. */
  work?: string;
}

export interface KeptWork {
  id: string;
  /** Its table's. */
  name: string;
  projectName: string | null;
  isUnsaved: boolean;
  /** Milliseconds since 1970. */
  keptAt: number;
  /** Why it is not on the disk. */
  problem: Problem | null;
}

export interface Replies extends Answers, ApplyReplies {
  start: { preferences: Preferences; launchSource: Source | null; problem: Problem | null };
  currentLanguage: Language;
  listSources: { recent: Source[]; samples: Source[] };
  /** What was done, in words. Null when the dialog was dismissed. */
  saveSamples: string | null;
  showManual: undefined;
  /** Null when the dialog was dismissed. */
  chooseSource: Source | null;
  chooseNewRows: Source | null;
  /** What stands for the file in the reading options. */
  chooseJoined: string | null;
  adoptDroppedFile: Source;
  adoptPastedText: Source;
  savePreferences: undefined;

  /** Null when the user does not say where a project's table has gone. */
  identifySource:
    | { kind: 'table' }
    | { kind: 'model'; model: ModelSummary }
    | ({ kind: 'project' } & OpenedProject)
    | null;
  saveProject: Source | null;
  /** `saved` is the project that had to be saved for it. Null when the user would not. */
  copyCommand: { command: string; shell: Shell; saved: Source | null } | null;
  keepWork: undefined;
  listKeptWorks: KeptWork[];
  restoreWork: ({ kind: 'project' } & OpenedProject) | null;
  forgetWork: undefined;

  /** The open table is replaced only when the reply holds a new one. `version` changes with the file. */
  readTable: TableRead & { version: string };
  cellPage: CellPage;
  /** Null for a column without numbers. */
  histograms: (Histogram | null)[];
  /** After a failure or Cancel the previous analysis stays valid. */
  analyse: AnalysisSummary & { isFirstLook: boolean };
  /** Null when the dialog was dismissed. */
  exportTable: (ExportSummary & { fileName: string }) | null;
  exportChoices: { fileNames: string[]; notes: Note[] } | null;
  exportTables: { fileNames: string[]; notes: Note[] } | null;
  saveModel: { fileName: string } | null;
  saveFigure: { fileName: string } | null;
  saveReport: { fileName: string; hasCommand: boolean } | null;
  cancel: undefined;
  withdraw: undefined;
}

export type MenuCommand =
  | 'open'
  | 'saveProject'
  | 'saveProjectAs'
  | 'saveModel'
  | 'applyModel'
  | 'copyCommand'
  | 'undo'
  | 'redo'
  | 'exportReduced'
  | 'exportRebuilt'
  | 'exportTables'
  | 'showManual'
  | 'saveReport'
  | 'saveReportPdf'
  | 'showData'
  | 'showPrepare'
  | 'showReduce'
  | 'showCompare'
  | 'showExplore';

export interface Events {
  progress: Progress;
  command: MenuCommand;
  language: Language;
  /** From Open Recent or the operating system. */
  openSource: Source;
  /** The id of the open table, when the thread that held it has died. */
  tableLost: number;
  /** From the newest, whenever one changes. */
  keptWorks: KeptWork[];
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
