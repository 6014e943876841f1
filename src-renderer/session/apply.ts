// A model and the table that it is applied to. None of this touches the open work.
import { computed, ref, shallowRef } from 'vue';
import { say } from '#shared/messages/say';
import type { ModelSummary, NewRowsRead } from '#shared/protocol/apply';
import type { Source } from '#shared/protocol/contract';
import type { ReadingOptions } from '#shared/table/settings';
import { scree } from '#renderer/app/bridge';
import { notice, reportProblem, valueOrReport } from '#renderer/app/notices';
import { isCalledOff, useNewest } from '#renderer/app/use-newest';
import { modelRequest, runExport } from './exporting';
import { opened } from './reading';
import { readingAfter } from './reading-after';

export type NamedModel = ModelSummary & { name: string };

interface Request {
  model: NamedModel;
  source: Source;
  reading: ReadingOptions;
}
export type Applied = Request & Extract<NewRowsRead, { match: unknown }>;

/** While there is one, the Apply screen covers everything else. */
export const model = shallowRef<NamedModel | null>(null);
/** The last reading of the new rows, whether or not the model could be applied to it. */
export const newRows = shallowRef<(Request & NewRowsRead) | null>(null);
export const applied = computed<Applied | null>(() =>
  newRows.value && 'match' in newRows.value ? newRows.value : null,
);

export const APPLY_TABS = ['result', 'reading'] as const;
export const tab = ref<(typeof APPLY_TABS)[number]>('result');

const { pending, run } = useNewest(
  ({ source, reading }: Request) => scree.applyModel({ source: source.id, reading }),
  (asked, outcome) => {
    if (asked.model !== model.value) return;
    if (!outcome.ok)
      return reportProblem(outcome.problem, say('notice.cannotOpen', { name: asked.source.name }));
    if ('problem' in outcome.value && isCalledOff(outcome.value.problem)) return;
    // After a failure too, since the result is what the reading was mended for.
    if (asked.source !== newRows.value?.source || !applied.value) tab.value = 'result';
    newRows.value = { ...asked, ...outcome.value };
  },
);

export const isReadingNewRows = computed(() => pending.value !== null);

/** The user's reading choices for the file on screen, with any that are on their way. */
export const reading = computed<ReadingOptions>(
  () =>
    (pending.value?.source === newRows.value?.source ? pending.value : newRows.value)?.reading ??
    {},
);

export function applyTo(source: Source, reading: ReadingOptions = {}) {
  if (model.value) void run({ model: model.value, source, reading });
}

export function changeReading(change: ReadingOptions) {
  if (!newRows.value) return;
  applyTo(newRows.value.source, readingAfter(reading.value, change));
}

/** Another model is applied to the rows that are on screen. */
export function showModel(held: NamedModel) {
  const earlier = newRows.value;
  model.value = held;
  newRows.value = null;
  if (earlier) applyTo(earlier.source, earlier.reading);
}

/** With the model that is held, or else with that of the result on screen. */
export async function chooseNewRows() {
  const source = await valueOrReport(scree.chooseNewRows());
  if (!source) return;
  notice.value = null;
  if (!model.value) {
    const name = say('apply.model.taken', { name: opened.value?.source.name ?? '' });
    const taken = await runExport((analysis) => scree.takeModel({ analysis, ...modelRequest() }));
    if (taken) showModel({ ...taken, name });
  }
  applyTo(source);
}

export function leaveModel() {
  if (!model.value) return;
  model.value = newRows.value = null;
  void scree.releaseModel();
}
