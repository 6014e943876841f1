import { computed, shallowRef, watch } from 'vue';
import type { Problem } from '#shared/messages/problem';
import { colouringOf, type Colouring } from '#shared/protocol/colouring';
import type { ScorePoints } from '#shared/protocol/questions/reduce';
import { scree } from '#renderer/app/bridge';
import { isCalledOff, useNewest } from '#renderer/app/use-newest';
import type { Choices } from './choices';
import type { Components, Scoring } from './components';
import type { FitReading } from './reading';
import type { Result, Shown } from './result';

type PlotRequest = Scoring & Colouring & { result: Result; x: number; y: number };
export type ScorePlot = PlotRequest & { points: ScorePoints };
export type ScorePlotPart = ReturnType<typeof createScorePlot>;

/** The points of the score plot. Several views draw them, so they outlast each view. */
export function createScorePlot(
  { opened }: FitReading,
  { result }: Shown,
  { colour }: Choices,
  { axes, scoring }: Components,
) {
  const colouring = computed(
    () =>
      result.value && colouringOf(colour.value, result.value.table.columns, result.value.analysis),
  );
  const colourBy = computed(() => colouring.value?.colourBy ?? null);
  const shadeBy = computed(() => colouring.value?.shadeBy ?? null);

  const plot = shallowRef<ScorePlot | null>(null);
  /** Why there is no plot. */
  const plotProblem = shallowRef<Problem | null>(null);

  const { pending, run } = useNewest(
    ({ result: { analysis }, ...rest }: PlotRequest) =>
      scree.scorePoints({ analysis: analysis.id, ...rest }),
    (request, outcome) => {
      if (request.result !== result.value) return;
      plot.value = outcome.ok ? { ...request, points: outcome.value } : null;
      plotProblem.value = outcome.ok || isCalledOff(outcome.problem) ? null : outcome.problem;
    },
  );

  watch(
    () => opened.value?.opening,
    () => (plot.value = plotProblem.value = null),
  );

  watch(
    [result, axes, colourBy, shadeBy, scoring],
    ([result, axes, colourBy, shadeBy, scoring]) => {
      if (result) void run({ result, ...axes, colourBy, shadeBy, ...scoring });
    },
  );

  return {
    plot,
    plotProblem,
    colourBy,
    shadeBy,
    isPlotting: computed(() => pending.value !== null),
  };
}
