import { computed, ref, shallowRef, watch } from 'vue';
import type { Problem } from '../../src-shared/problem';
import type { ScorePoints } from '../../src-shared/questions/reduce';
import type { Setup } from '../../src-shared/setup';
import { scree } from '../bridge';
import { isCalledOff, useNewest } from '../logic/use-newest';
import { result, type Result } from './analysis';
import { scoring } from './reduction';
import { opened } from './table';

type PlotRequest = typeof scoring.value & {
  result: Result;
  x: number;
  y: number;
  colourBy: number | null;
  shadeBy: number | null;
};

export type ScorePlot = PlotRequest & { points: ScorePoints };

const FIRST_AXES = { x: 0, y: 1 };
const chosenAxes = shallowRef(FIRST_AXES);
export const chosenColour = shallowRef<Setup['colour']>(null);
const chosenColumn = computed(() => (chosenColour.value === 'none' ? null : chosenColour.value));

export const LAYOUTS = ['pair', 'grid', 'space'] as const;
export const layout = ref<(typeof LAYOUTS)[number]>('pair');
export const showsEllipses = ref(false);
/** What is written beside the points: a label, by its name, or the row's number. */
export const naming = shallowRef<{ label: string } | 'number' | null>(null);
/** Whether axes make no room for rows that were left out. */
export const ignoresLeftOut = ref(false);

/** How many components there are scores on: a rotation has only k. */
export const componentCount = computed(
  () => scoring.value.k ?? result.value?.analysis.spectrum.rank ?? 1,
);

/** The components on the axes, from 0. They are the same only when there is no second one. */
export const axes = computed(() => {
  const rank = componentCount.value;
  const { x, y } = chosenAxes.value;
  return Math.max(x, y) < rank ? { x, y } : { x: 0, y: Math.min(1, rank - 1) };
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
  () => {
    chosenAxes.value = FIRST_AXES;
    layout.value = 'pair';
    showsEllipses.value = ignoresLeftOut.value = false;
    naming.value = plot.value = plotProblem.value = null;
  },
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
