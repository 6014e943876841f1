import { computed, ref, watch } from 'vue';
import type { Weighing } from '#shared/decompose/weights';
import { featureShape } from '#renderer/session/feature-shape';
import { figureChoice } from '#renderer/session/figure-choices';
import { result } from '#renderer/session/fit';
import { opened } from '#renderer/session/reading';
import { isVarimax, k, rotation } from '#renderer/session/reduction';
import { componentCount } from '#renderer/session/score-plot';

export const chosenKind = figureChoice('weights');
export const chosenComponent = figureChoice('component');
export const chosenPair = figureChoice('pair');
export const featureSearch = ref('');

export const isSeries = computed(() => featureShape.value.kind === 'series');
export const weightKind = computed(() => (isVarimax.value ? 'loadings' : chosenKind.value));
export const component = computed(() => Math.min(chosenComponent.value, componentCount.value - 1));

const rotatedK = computed(() => (isVarimax.value ? k.value : 1));
/** k counts only under a rotation, so that otherwise changing it asks for nothing. */
export const weighing = computed<Weighing>(() => ({
  k: rotatedK.value,
  rotation: rotation.value,
  kind: weightKind.value,
}));

export const featureNames = computed(() => {
  const columns = result.value?.table.columns ?? [];
  return result.value?.analysis.features.map((column) => columns[column].name) ?? [];
});

watch(
  () => opened.value?.opening,
  () => (featureSearch.value = ''),
);
