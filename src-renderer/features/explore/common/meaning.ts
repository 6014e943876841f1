import { computed, ref, watch } from 'vue';
import { perSession } from '#renderer/session/use-session';

/** What the charts about components and features share. */
export const useMeaning = perSession(({ result, reading, choices, components, featureShape }) => {
  const { wantsRotation, k, componentCount } = components;
  const { weights, component } = choices.figures;
  const weightKind = computed(() => (wantsRotation.value ? 'loadings' : weights.value));
  const rotatedK = computed(() => (wantsRotation.value ? k.value : 1));

  const featureSearch = ref('');
  watch(
    () => reading.opened.value?.opening,
    () => (featureSearch.value = ''),
  );

  return {
    featureSearch,
    weightKind,
    isSeries: computed(() => featureShape.value.kind === 'series'),
    component: computed({
      get: () => Math.min(component.value, componentCount.value - 1),
      set: (chosen) => (component.value = chosen),
    }),
    /** k counts only under a rotation, so that otherwise changing it asks for nothing. */
    weighing: computed(() => ({
      k: rotatedK.value,
      ...components.turning.value,
      kind: weightKind.value,
    })),
    featureNames: computed(() => result.value?.analysis.features ?? []),
  };
});
