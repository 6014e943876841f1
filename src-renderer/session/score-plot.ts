import { computed } from 'vue';
import { colouringOf, type Colouring } from '#shared/protocol/colouring';
import type { ScorePoints } from '#shared/protocol/questions/reduce';
import { createAnswer } from './answer';
import type { Choices } from './choices';
import type { Components, PlotScoring } from './components';
import type { Result, Shown } from './result';

export type ScorePlot = PlotScoring &
  Colouring & { result: Result; x: number; y: number; points: ScorePoints };
/** The points of the score plot. Several views draw them, so they outlast each view. */
export function createScorePlot(
  { result }: Shown,
  { colour }: Choices,
  { axes, scoring }: Components,
) {
  const colouring = computed(
    () =>
      result.value && colouringOf(colour.value, result.value.table.columns, result.value.analysis),
  );
  // Each is a number, so that the same colouring asks for nothing.
  const colourBy = computed(() => colouring.value?.colourBy ?? null);
  const shadeBy = computed(() => colouring.value?.shadeBy ?? null);
  const { answered, problem, isPending } = createAnswer(result, 'scorePoints', () => ({
    ...axes.value,
    ...scoring.value,
    colourBy: colourBy.value,
    shadeBy: shadeBy.value,
  }));
  const plot = computed(() => {
    if (!answered.value) return null;
    const { result, question, value } = answered.value;
    return { ...question, result, points: value } as ScorePlot;
  });

  return { plot, plotProblem: problem, colourBy, shadeBy, isPlotting: isPending };
}
