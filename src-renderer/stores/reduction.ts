import { computed, ref, shallowRef, watch } from 'vue';
import {
  DEFAULT_CONFIDENCE,
  DEFAULT_VARIANCE,
  type KChoice,
  type Reduction,
  type Rotation,
  type ScoreKind,
} from '../../src-shared/pca/settings';
import { chooseK } from '../../src-shared/pca/spectrum';
import { result } from './analysis';
import { opened } from './table';

// These choices follow from the spectrum, so none of them asks the engine for a new fit.
export const choice = shallowRef<KChoice>({ variance: DEFAULT_VARIANCE });
export const scoreKind = ref<ScoreKind>('centred');
export const rotation = ref<Rotation>('none');
export const confidence = ref(DEFAULT_CONFIDENCE);
export const exportsDiagnostics = ref(false);

export const k = computed(() =>
  result.value ? chooseK(result.value.analysis.spectrum, choice.value) : 1,
);
/** Undefined when k was chosen outright. */
export const threshold = computed(() =>
  'variance' in choice.value ? choice.value.variance : undefined,
);

export const reduction = computed<Reduction>(() => ({
  k: k.value,
  scores: scoreKind.value,
  rotation: rotation.value,
  diagnostics: exportsDiagnostics.value ? { confidence: confidence.value } : null,
}));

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

watch(
  () => opened.value?.opening,
  () => {
    setThreshold(DEFAULT_VARIANCE);
    scoreKind.value = 'centred';
    rotation.value = 'none';
    confidence.value = DEFAULT_CONFIDENCE;
    exportsDiagnostics.value = false;
  },
);
