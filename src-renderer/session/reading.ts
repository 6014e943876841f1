import { computed, shallowRef } from 'vue';
import type { Outcome, Problem } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import type { Replies, Source } from '#shared/protocol/contract';
import type { SourcePreview, TableSummary } from '#shared/protocol/parts/replies';
import type { Setup } from '#shared/protocol/setup';
import type { ReadingOptions } from '#shared/table/settings';
import { scree } from '#renderer/app/bridge';
import { notice, reportProblem } from '#renderer/app/notices';
import { isCalledOff, useNewest } from '#renderer/app/use-newest';
import { view } from '#renderer/app/view';
import { readingAfter } from './reading-after';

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

type Previewed = ReadRequest & { preview: SourcePreview; version: string };
export type OpenTable = Previewed & { table: TableSummary };

/** The table that the engine holds. */
export const opened = shallowRef<OpenTable | null>(null);
/** A reading that failed but can be mended. It covers the open table until it is given up. */
export const misread = shallowRef<(Previewed & { problem: Problem }) | null>(null);

const { pending, run } = useNewest(
  ({ source, reading }: ReadRequest) => scree.readTable({ source: source.id, reading }),
  receive,
);

export const isReading = computed(() => pending.value !== null);
export const shownFile = computed(() => misread.value ?? opened.value);
export const table = computed(() => (misread.value ? null : (opened.value?.table ?? null)));

/** The user's reading choices for the file on screen, with any that are on their way. */
const request = computed(() =>
  pending.value && pending.value.source.id === shownFile.value?.source.id
    ? pending.value
    : shownFile.value,
);
export const reading = computed<ReadingOptions>(() => request.value?.reading ?? {});

function receive(asked: ReadRequest, outcome: Outcome<Replies['readTable']>) {
  if (!outcome.ok) {
    reportProblem(outcome.problem, say('notice.cannotOpen', { name: asked.source.name }));
    return;
  }
  const read = outcome.value;
  if ('table' in read) {
    const isAnotherFile = asked.source !== shownFile.value?.source || view.value === 'start';
    if (isAnotherFile) view.value = 'reduce';
    misread.value = null;
    opened.value = { ...asked, ...read };
  } else if (!isCalledOff(read.problem)) {
    misread.value = { ...asked, ...read };
    view.value = 'data';
  }
}

export function openTable(source: Source, saved?: Saved) {
  // A copy, so that opening the same file again is told apart from reading it another way.
  void run({
    source: { ...source },
    reading: saved?.setup.reading ?? {},
    opening: Symbol(),
    ...saved,
  });
}

/** Goes back to another reading of the file on screen, with the choices that were made under it. */
export function readWith({ source, opening }: ReadRequest, setup: Setup) {
  notice.value = null;
  void run({ source, reading: setup.reading, opening, setup });
}

/** An undefined value goes back to the guess. */
export function changeReading(change: ReadingOptions) {
  if (!request.value) return;
  notice.value = null;
  const { source, opening, project, setup } = request.value;
  // A project whose table could not be read keeps its choices while the reading is mended.
  const waiting = setup &&
    opened.value?.source !== source && { project, setup: { ...setup, leftOut: null } };
  void run({ source, reading: readingAfter(reading.value, change), opening, ...waiting });
}

export function giveUpMisread() {
  misread.value = null;
}
