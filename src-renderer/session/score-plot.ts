import { computed, shallowRef, watch } from 'vue';
import type { Problem } from '#shared/messages/problem';
import type { ScorePoints } from '#shared/protocol/questions/reduce';
import type { Setup } from '#shared/protocol/setup';
import { scree } from '#renderer/app/bridge';
import { isCalledOff, useNewest } from '#renderer/app/use-newest';
import { figureChoice } from './figure-choices';
import { result, type Result } from './fit';
import { opened } from './reading';
import { scoring } from './reduction';

type PlotRequest = typeof scoring.value & {
  result: Result;
  x: number;
  y: number;
  colourBy: number | null;
  shadeBy: number | null;
};

export type ScorePlot = PlotRequest & { points: ScorePoints };

const chosenAxes = figureChoice('axes');
export const chosenColour = shallowRef<Setup['colour']>(null);
const chosenColumn = computed(() => (chosenColour.value === 'none' ? null : chosenColour.value));

export const layout = figureChoice('layout');
export const showsEllipses = figureChoice('ellipses');
export const naming = figureChoice('naming');
export const ignoresLeftOut = figureChoice('ignoresLeftOut');

/** How many components there are scores on: a rotation has only k. */
export const componentCount = computed(
  () => scoring.value.k ?? result.value?.analysis.spectrum.rank ?? 1,
);

/** The components on the axes, from 0. They are the same only when there is no second one. */
export const axes = computed(() => {
  const rank = componentCount.value;
  const { x, y } = chosenAxes.value;
  return x !== y && Math.max(x, y) < rank ? { x, y } : { x: 0, y: Math.min(1, rank - 1) };
});

/** The numeric column that shades the points, if one does. */
export const shadeBy = computed(() => {
  const chosen = chosenColumn.value;
  if (!result.value || chosen?.as !== 'numbers') return null;
  const column = result.value.table.columns.findIndex(
    ({ name, content }) => name === chosen.name && content === 'numbers',
  );
  return column < 0 ? null : column;
});

/** The label that parts the points into groups, if one does. */
export const colourBy = computed(() => {
  if (!result.value || chosenColour.value === 'none' || shadeBy.value !== null) return null;
  const { analysis, table } = result.value;
  const name = chosenColumn.value?.name;
  return analysis.labels.find((label) => table.columns[label].name === name) ?? analysis.groupLabel;
});

export const plot = shallowRef<ScorePlot | null>(null);

/** Why there is no plot. */
export const plotProblem = shallowRef<Problem | null>(null);

const { pending, run } = useNewest(
  ({ result: { analysis }, ...rest }: PlotRequest) =>
    scree.scorePoints({ analysis: analysis.id, ...rest }),
  (request, outcome) => {
    if (request.result !== result.value) return;
    plot.value = outcome.ok ? { ...request, points: outcome.value } : null;
    plotProblem.value = outcome.ok || isCalledOff(outcome.problem) ? null : outcome.problem;
  },
);

export const isPlotting = computed(() => pending.value !== null);

export function setAxes(pair: { x: number; y: number }) {
  chosenAxes.value = pair;
}

export function setColour(name: string | null, as: 'groups' | 'numbers' = 'groups') {
  chosenColour.value = name === null ? 'none' : { name, as };
}

watch(
  () => opened.value?.opening,
  () => (plot.value = plotProblem.value = null),
);

watch([result, axes, colourBy, shadeBy, scoring], () => {
  if (!result.value) return;
  void run({
    result: result.value,
    ...axes.value,
    colourBy: colourBy.value,
    shadeBy: shadeBy.value,
    ...scoring.value,
  });
});
