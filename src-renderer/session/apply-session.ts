import { computed, ref, shallowRef, watch } from 'vue';
import { say } from '#shared/messages/say';
import type { ModelSummary, NewRowsRead } from '#shared/protocol/apply';
import { FIRST_SETUP } from '#shared/protocol/setup';
import type { ExportKind } from '#shared/table/settings';
import { scree } from '#renderer/app/bridge';
import { tellDone, tellProblem } from '#renderer/app/notices';
import { csvStyle } from '#renderer/app/preferences';
import type { View } from '#renderer/app/view';
import { createChoices } from './choices';
import { createComponents, type Components } from './components';
import { createExporting, isExporting, refuseExport, whileExporting } from './exporting';
import { createJudging } from './judging';
import { createReading, type OpenTable } from './reading';
import type { Shown } from './result';
import type { Session } from './session';

export type NamedModel = ModelSummary & { name: string };
export type ApplySession = ReturnType<typeof createApplySession>;
type Matched = Extract<NewRowsRead, { analysis: unknown }>;
export type Applied = OpenTable<Matched>;

/** What a question about new rows starts with. The engine goes by the model's own scoring. */
export const aboutNewRows = ({ analysis }: Applied) =>
  ({ analysis: analysis.id, k: 1, scores: 'centred' }) as const;

/** A model and the table that it is applied to. None of this touches the work in hand. */
export function createApplySession() {
  /** While there is one, the Apply screen covers everything else. */
  const model = shallowRef<NamedModel | null>(null);
  const view = ref<View | 'start'>('reduce');
  const reading = createReading<Matched, Exclude<NewRowsRead, Matched>>(scree.applyModel, view);
  const applied = computed(() => (reading.misread.value ? null : reading.opened.value));
  const holdsScores = computed(() => applied.value?.holds === 'scores');
  const shown: Shown = { result: computed(() => null), isStale: reading.isReading };
  const choices = createChoices({ ...FIRST_SETUP, diagnostics: true });
  const components = {
    ...createComponents(shown, choices),
    axes: choices.figures.axes as Components['axes'],
    componentCount: computed(() => model.value?.k ?? 1),
  };
  const judged = computed(() => (holdsScores.value ? null : reading.table.value));

  // The result is what a reading is mended for.
  watch(reading.misread, (now) => now ?? (view.value = 'reduce'), { flush: 'sync' });

  /** Another model is applied to the rows that are on screen. */
  function showModel(held: NamedModel) {
    const earlier = reading.shownFile.value;
    reading.close();
    model.value = held;
    choices.figures.axes.value = { x: 0, y: held.k === 1 ? 0 : 1 };
    if (earlier) reading.openTable(earlier.source, earlier.reading);
  }

  function leaveModel() {
    if (!model.value) return;
    reading.close();
    model.value = null;
    void scree.releaseModel();
  }

  const diagnostics = computed(() =>
    choices.diagnostics.value && !holdsScores.value
      ? { confidence: choices.confidence.value }
      : null,
  );
  const canExport = computed(() => !!applied.value && !shown.isStale.value && !isExporting.value);
  async function exportTable(kind: ExportKind) {
    if (kind === 'reduced' && holdsScores.value) return tellProblem(say('problem.holdsScores'));
    if (!applied.value || !canExport.value) return refuseExport();
    const request = {
      ...aboutNewRows(applied.value),
      kind,
      diagnostics: diagnostics.value,
      style: csvStyle.value,
    };
    const k = model.value?.k ?? 0;
    const written = await whileExporting(() => scree.exportTable(request));
    if (!written) return;
    const { notes, ...facts } = written;
    tellDone(say('exporting.done', { ...facts, k }), notes);
  }

  return {
    ...{ ...shown, model, view, reading, applied, holdsScores, choices, components, diagnostics },
    setup: computed(() => ({ ...FIRST_SETUP, reading: reading.options.value, ...choices.all() })),
    selection: null,
    exporting: { ...createExporting(shown, components), canExport, exportTable },
    judging: createJudging(judged, choices, components),
    showModel,
    leaveModel,
  } satisfies Session & Record<string, unknown>;
}
