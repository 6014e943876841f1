// What the model makes of the new rows.
import { computed, ref, shallowRef, watch } from 'vue';
import { DEFAULT_CONFIDENCE } from '#shared/decompose/settings';
import type { Problem } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import type { Judged } from '#shared/protocol/apply';
import type { ExportKind } from '#shared/table/settings';
import { scree } from '#renderer/app/bridge';
import { tellDone, tellProblem } from '#renderer/app/notices';
import { useNewest } from '#renderer/app/use-newest';
import { applied, isReadingNewRows, model, type Applied } from './apply';
import { csvStyle, isExporting, refuseExport, whileExporting } from './exporting';

interface Request {
  applied: Applied;
  confidence: number;
  axes: { x: number; y: number };
}
export type Judgement = Request & Judged;

export const confidence = ref(DEFAULT_CONFIDENCE);
export const exportsDiagnostics = ref(true);
export const axes = shallowRef({ x: 0, y: 0 });

export const holdsScores = computed(() => applied.value?.match.holds === 'scores');
const holdsFeatures = computed(() => applied.value?.match.holds === 'features');
export const diagnostics = computed(() =>
  exportsDiagnostics.value && holdsFeatures.value ? { confidence: confidence.value } : null,
);

export const judgement = shallowRef<Judgement | null>(null);
/** Why there is no judgement. It may be that the user cancelled. */
export const judgingProblem = shallowRef<Problem | null>(null);

const { pending, run } = useNewest(
  ({ applied, confidence, axes }: Request) =>
    scree.judgeApplied({ table: applied.table.id, confidence, ...axes }),
  (asked, outcome) => {
    if (asked.applied !== applied.value) return;
    judgement.value = outcome.ok ? { ...asked, ...outcome.value } : null;
    judgingProblem.value = outcome.ok ? null : outcome.problem;
  },
);

export const isJudging = computed(() => pending.value !== null);
export const isApplying = computed(() => isReadingNewRows.value || isJudging.value);

export function judge() {
  judgingProblem.value = null;
  if (judgement.value?.applied !== applied.value) judgement.value = null;
  if (applied.value && holdsFeatures.value)
    void run({ applied: applied.value, confidence: confidence.value, axes: axes.value });
}

export const canExportApplied = (kind: ExportKind): boolean =>
  applied.value !== null &&
  (kind === 'rebuilt' || holdsFeatures.value) &&
  !isReadingNewRows.value &&
  !isExporting.value;

export async function exportApplied(kind: ExportKind) {
  if (isExporting.value) return refuseExport();
  if (!applied.value || !canExportApplied(kind)) {
    tellProblem(say(holdsScores.value ? 'problem.holdsScores' : 'exporting.notReady'));
    return;
  }
  const { table, model } = applied.value;
  const request = { table: table.id, kind, diagnostics: diagnostics.value, style: csvStyle.value };
  const written = await whileExporting(() => scree.exportApplied(request));
  if (!written) return;
  const { notes, ...facts } = written;
  tellDone(say('exporting.done', { ...facts, k: model.k }), notes);
}

watch(model, (held) => (axes.value = { x: 0, y: held?.k === 1 ? 0 : 1 }), { flush: 'sync' });
watch([applied, confidence, axes], judge);
