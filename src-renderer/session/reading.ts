import { computed, shallowRef, type Ref } from 'vue';
import type { Outcome } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import type { Payload, Source } from '#shared/protocol/contract';
import type { TableRead } from '#shared/protocol/parts/replies';
import type { Setup } from '#shared/protocol/setup';
import type { ReadingOptions } from '#shared/table/settings';
import { notice, reportProblem } from '#renderer/app/notices';
import { isCalledOff, useNewest } from '#renderer/app/use-newest';
import type { View } from '#renderer/app/view';

/** The work to take up once the table is read. */
export interface Saved {
  setup: Setup;
  project: Source | null;
  /** How many rows the table had when a project's rows were left out. */
  savedRows?: number;
  /** Whether the project's file holds this setup. */
  isSaved?: boolean;
  /** The kept work that this goes on with. */
  work?: string;
}

interface ReadRequest extends Partial<Saved> {
  source: Source;
  reading: ReadingOptions;
  /** The same for every reading of one file, until it is opened anew. */
  opening: symbol;
}

type Good = Extract<TableRead, { table: unknown }>;
type Bad = Extract<TableRead, { problem: unknown }>;
export type OpenTable<Read = Versioned> = ReadRequest & Read;
export type Reading<Read extends Good = Good> = ReturnType<typeof createReading<Read, Bad>>;
/** `version` tells whether the file has changed between two readings. */
export type Versioned = Good & { version: string };
export type FitReading = Reading<Versioned>;

/** How values are written, and what is joined, holds for a whole workbook. The layout is each sheet's own. */
const FOR_ALL_SHEETS = ['decimal', 'missingMarkers', 'readAs', 'belowLimit', 'join', 'on'];

/** A new choice takes the place of those that it contradicts. */
function readingAfter(reading: ReadingOptions, change: ReadingOptions): ReadingOptions {
  const { headerRow = 0, footerRows, lastRow } = change;
  const isKept = ([option, value]: [string, unknown]) => {
    if ('sheet' in change) return FOR_ALL_SHEETS.includes(option);
    if (option === 'footerRows') return lastRow === undefined;
    if (option === 'lastRow' && footerRows !== undefined) return false;
    return (option !== 'firstRow' && option !== 'lastRow') || Number(value) > headerRow;
  };
  return { ...Object.fromEntries(Object.entries(reading).filter(isKept)), ...change };
}

/** A file and how it is read. It turns `view` to the result, or to the data if that needs mending. */
export function createReading<Read extends Good, Misread extends Bad = Bad>(
  send: (payload: Payload<'readTable'>) => Promise<Outcome<Read | Misread>>,
  view: Ref<View | 'start'>,
) {
  /** The table that the engine holds. */
  const opened: Ref<OpenTable<Read> | null> = shallowRef(null);
  /** A reading that failed but can be mended. It covers the open table until it is given up. */
  const misread: Ref<(ReadRequest & Misread) | null> = shallowRef(null);
  const isGood = (read: Read | Misread): read is Read => 'table' in read;

  const { pending, run, abandon } = useNewest(
    ({ source, reading }: ReadRequest) => send({ source: source.id, reading }),
    (asked, outcome) => {
      if (!outcome.ok)
        return reportProblem(
          outcome.problem,
          say('notice.cannotOpen', { name: asked.source.name }),
        );
      const read = outcome.value;
      if (isGood(read)) {
        if (asked.source !== shownFile.value?.source || view.value === 'start')
          view.value = 'reduce';
        misread.value = null;
        opened.value = { ...asked, ...read };
      } else if (!isCalledOff(read.problem)) {
        misread.value = { ...asked, ...read };
        view.value = 'data';
      }
    },
  );

  const shownFile = computed(() => misread.value ?? opened.value);
  const request = computed(() =>
    pending.value && pending.value.source.id === shownFile.value?.source.id
      ? pending.value
      : shownFile.value,
  );
  const options = computed<ReadingOptions>(() => request.value?.reading ?? {});

  return {
    opened,
    misread,
    shownFile,
    /** The user's reading choices for the file on screen, with any that are on their way. */
    options,
    table: computed(() => (misread.value ? null : (opened.value?.table ?? null))),
    isReading: computed(() => pending.value !== null),

    openTable: (source: Source, reading: ReadingOptions = {}, saved?: Saved) => {
      // A copy, so that opening the same file again is told apart from reading it another way.
      void run({ source: { ...source }, reading, opening: Symbol(), ...saved });
    },

    /** Goes back to another reading of the file on screen, with the choices that were made under it. */
    readWith: ({ source, opening }: ReadRequest, setup: Setup) => {
      notice.value = null;
      void run({ source, reading: setup.reading, opening, setup });
    },

    /** An undefined value goes back to the guess. */
    changeReading: (change: ReadingOptions) => {
      if (!request.value) return;
      notice.value = null;
      const { source, opening, project, setup } = request.value;
      // A project whose table could not be read keeps its choices while the reading is mended.
      const waiting = setup &&
        opened.value?.source !== source && { project, setup: { ...setup, leftOut: null } };
      void run({ source, reading: readingAfter(options.value, change), opening, ...waiting });
    },

    close: () => {
      abandon();
      opened.value = misread.value = null;
    },
  };
}
