import { computed, ref, shallowRef } from 'vue';
import { rotates, type Reduction } from '#shared/decompose/settings';
import { chooseK } from '#shared/decompose/spectrum';
import { FIRST_SETUP, reductionOf } from '#shared/protocol/setup';
import { result } from './fit';

// These choices follow from the spectrum, so none of them asks the engine for a new fit.
export const choice = shallowRef(FIRST_SETUP.keep);
export const scoreKind = ref(FIRST_SETUP.scores);
export const rotation = ref(FIRST_SETUP.rotation);
export const confidence = ref(FIRST_SETUP.confidence);
export const exportsDiagnostics = ref(FIRST_SETUP.diagnostics);

export const k = computed(() =>
  result.value ? chooseK(result.value.analysis.spectrum, choice.value) : 1,
);
/** Undefined when k was chosen outright. */
export const threshold = computed(() =>
  'variance' in choice.value ? choice.value.variance : undefined,
);

export const reductionChoices = computed(() => ({
  scores: scoreKind.value,
  rotation: rotation.value,
  confidence: confidence.value,
  diagnostics: exportsDiagnostics.value,
}));
export const reduction = computed(() => reductionOf(reductionChoices.value, k.value));

export const isVarimax = computed(() => rotation.value === 'varimax');
export const isRotated = computed(() => rotates(reduction.value));

/** What scores depend on: k counts only under a rotation, so that otherwise it costs nothing. */
export const scoring = computed<Pick<Reduction, 'scores' | 'rotation'> & { k?: number }>(() =>
  rotation.value === 'none'
    ? { scores: scoreKind.value }
    : { scores: scoreKind.value, rotation: rotation.value, k: k.value },
);

export function setK(count: number) {
  choice.value = { k: count };
}

export function setThreshold(variance: number) {
  choice.value = { variance };
}
