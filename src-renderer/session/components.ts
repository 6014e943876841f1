import { computed, type Ref } from 'vue';
import { hasRotation, rotates, type KChoice, type Rotation } from '#shared/decompose/settings';
import { chooseK } from '#shared/decompose/spectrum';
import { aimOf } from '#shared/diagnose/aim';
import { axesWithin } from '#shared/protocol/colouring';
import { reductionOf, type Setup } from '#shared/protocol/setup';
import type { Aims } from './aims';
import type { Choices } from './choices';
import { createNaming } from './naming';
import type { Shown } from './result';

export type Components = ReturnType<typeof createComponents>;
export type PlotScoring = Pick<Setup, 'scores' | 'namings'> & { k?: number; rotation?: Rotation };

/** Which components are kept and drawn. It all follows from the spectrum, without a new fit. */
export function createComponents({ result }: Shown, choices: Choices, aims?: Aims) {
  // A model has no aim, and no components but its k.
  const choice = aims?.choice ?? (choices.keep as Ref<KChoice>);
  const { keep, scores, rotation, namings, confidence, diagnostics } = choices;
  const k = computed(() =>
    result.value ? chooseK(result.value.analysis.spectrum, choice.value) : 1,
  );
  const reduction = computed(() =>
    reductionOf(
      {
        scores: scores.value,
        rotation: rotation.value,
        namings: namings.value,
        confidence: confidence.value,
        diagnostics: diagnostics.value,
        composite: choices.composite.value,
        keepFeatures: choices.keepFeatures.value,
      },
      k.value,
    ),
  );
  const wantsRotation = computed(() => hasRotation({ rotation: rotation.value }));
  const turning = computed(() => ({ rotation: rotation.value, namings: namings.value }));
  const scoring = computed<PlotScoring>(() =>
    !wantsRotation.value && aims
      ? { scores: scores.value, namings: namings.value }
      : { scores: scores.value, ...turning.value, k: k.value },
  );
  const componentCount = computed(
    () => scoring.value.k ?? result.value?.analysis.spectrum.maxK ?? 1,
  );

  return {
    k,
    reduction,
    /** Which components are meant, at any k. */
    turning,
    ...createNaming(result, namings, scoring, !aims),
    /** What scores depend on: k counts only under a rotation, so that otherwise it costs nothing. */
    scoring,
    /** How many components there are scores on: a rotation has only k, as has a model. */
    componentCount,
    /** Undefined when k was chosen outright. */
    threshold: computed(() => ('variance' in choice.value ? choice.value.variance : undefined)),
    /** The aim that k follows from. */
    aim: computed(() => ('k' in choice.value ? aimOf(keep.value) : undefined)),
    /** While an aim's k is being found, k stays as it was. */
    isSettling: computed(() => aims?.isSettling.value ?? false),
    wantsRotation,
    /** One component is not rotated, whatever is wanted. */
    isRotated: computed(() => rotates(reduction.value)),
    /** The components on the axes, from 0. They are the same only when there is no second one. */
    axes: computed({
      get: () => axesWithin(choices.figures.axes.value, componentCount.value),
      set: (pair) => (choices.figures.axes.value = pair),
    }),
    setK: (count: number) => void (keep.value = { k: count }),
  };
}
