import { computed, ref, shallowRef, watch } from 'vue';
import { say } from '#shared/messages/say';
import type { ModelSummary, NewRowsRead } from '#shared/protocol/apply';
import { FIRST_SETUP } from '#shared/protocol/setup';
import type { ExportKind } from '#shared/table/settings';
import { scree } from '#renderer/app/bridge';
import { tellProblem } from '#renderer/app/notices';
import type { View } from '#renderer/app/view';
import { createChoices } from './choices';
import { createComponents } from './components';
import { createExporting } from './exporting';
import { createJudging } from './judging';
import { createReading } from './reading';
import type { Session } from './session';

export type NamedModel = ModelSummary & { name: string };
export type ApplySession = ReturnType<typeof createApplySession>;
type Matched = Extract<NewRowsRead, { analysis: unknown }>;

/** A model and the table that it is applied to. None of this touches the work in hand. */
export function createApplySession() {
  /** While there is one, the Apply screen covers everything else. */
  const model = shallowRef<NamedModel | null>(null);
  const view = ref<View | 'start'>('reduce');
  const reading = createReading<Matched, Exclude<NewRowsRead, Matched>>(scree.applyModel, view);
  const result = computed(() => (reading.misread.value ? null : reading.opened.value));
  const shown = { result, isStale: reading.isReading };
  /** A table of scores can only be rebuilt, and has no distances. */
  const holdsScores = computed(() => result.value?.holds === 'scores');

  const choices = createChoices({ ...FIRST_SETUP, diagnostics: true });
  const diagnostics = computed(() => choices.diagnostics.value && !holdsScores.value);
  const components = createComponents(shown, { ...choices, diagnostics });
  const exporting = createExporting(shown, components);
  const judged = computed(() => (holdsScores.value ? null : reading.table.value));

  // The result is what a reading is mended for.
  watch(reading.misread, (now) => now ?? (view.value = 'reduce'), { flush: 'sync' });

  /** Another model is applied to the rows that are on screen. */
  function showModel(held: NamedModel) {
    const earlier = reading.shownFile.value;
    const { k, scores, rotation } = (model.value = held);
    reading.close();
    choices.restore({
      ...setup.value,
      keep: { k },
      scores,
      rotation,
      figures: FIRST_SETUP.figures,
    });
    if (earlier) reading.openTable(earlier.source, earlier.reading);
  }

  function leaveModel() {
    if (!model.value) return;
    reading.close();
    model.value = null;
    void scree.releaseModel();
  }

  const setup = computed(() => ({
    ...FIRST_SETUP,
    reading: reading.options.value,
    ...choices.all(),
  }));
  const exportTable = async (kind: ExportKind) =>
    kind === 'reduced' && holdsScores.value
      ? tellProblem(say('problem.holdsScores'))
      : exporting.exportTable(kind);

  return {
    ...{ ...shown, setup, model, view, reading, holdsScores, choices, components },
    ...{ selection: null, showModel, leaveModel },
    exporting: { ...exporting, exportTable },
    judging: createJudging(judged, choices, components),
  } satisfies Session & Record<string, unknown>;
}
