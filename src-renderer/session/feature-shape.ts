import { computed, shallowRef } from 'vue';
import { shapeOf, type FeatureShape, type ShapeChoice } from '#shared/prepare/feature-shape';
import { result } from './fit';

/** Null leaves it to the guess. */
export const chosenShape = shallowRef<ShapeChoice | null>(null);

export const featureShape = computed<FeatureShape>(() => {
  if (!result.value) return { kind: 'plain' };
  const names = result.value.table.columns.map(({ name }) => name);
  return shapeOf(names, result.value.analysis, chosenShape.value);
});
