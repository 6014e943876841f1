import { computed, ref, shallowRef, watch } from 'vue';
import { DEFAULT_VARIANCE, type KChoice, type ScoreKind } from '../../src-shared/pca/settings';
import { chooseK } from '../../src-shared/pca/spectrum';
import { result } from './analysis';
import { opened } from './table';

// These choices follow from the spectrum, so none of them asks the engine for a new fit.
const choice = shallowRef<KChoice>({ variance: DEFAULT_VARIANCE });
export const scoreKind = ref<ScoreKind>('centred');

export const k = computed(() =>
  result.value ? chooseK(result.value.analysis.spectrum, choice.value) : 1,
);
/** Undefined when k was chosen outright. */
export const threshold = computed(() =>
  'variance' in choice.value ? choice.value.variance : undefined,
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
  },
);
