import { computed, shallowRef, watch } from 'vue';
import type { ScorePoints } from '../../src-shared/questions/reduce';
import { scree } from '../bridge';
import { useNewest } from '../logic/use-newest';
import { result, type Result } from './analysis';
import { reportProblem } from './notices';
import { scoring } from './reduction';
import { opened } from './table';

type PlotRequest = typeof scoring.value & {
  result: Result;
  x: number;
  y: number;
  colourBy: number | null;
};

export type ScorePlot = PlotRequest & { points: ScorePoints };

const FIRST_AXES = { x: 0, y: 1 };
const chosenAxes = shallowRef(FIRST_AXES);
/** A label's name; null for no colour; undefined until the user chooses. */
const chosenColour = shallowRef<string | null>();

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

export const colourBy = computed(() => {
  if (!result.value || chosenColour.value === null) return null;
  const { analysis, table } = result.value;
  const chosen = analysis.labels.find((label) => table.columns[label].name === chosenColour.value);
  return chosen ?? analysis.groupLabel;
});

export const plot = shallowRef<ScorePlot | null>(null);

const { pending, run } = useNewest(
  ({ result: { analysis }, ...rest }: PlotRequest) =>
    scree.scorePoints({ analysis: analysis.id, ...rest }),
  (request, outcome) => {
    if (request.result !== result.value) return;
    plot.value = outcome.ok ? { ...request, points: outcome.value } : null;
    if (!outcome.ok) reportProblem(outcome.problem);
  },
);

export const isPlotting = computed(() => pending.value !== null);

/** Taking the other axis's component swaps the two. */
export function setAxis(axis: 'x' | 'y', component: number) {
  const { x, y } = axes.value;
  const changed = { x, y, [axis]: component };
  chosenAxes.value = changed.x === changed.y ? { x: y, y: x } : changed;
}

export function setColour(labelName: string | null) {
  chosenColour.value = labelName;
}

watch(
  () => opened.value?.opening,
  () => {
    chosenAxes.value = FIRST_AXES;
    chosenColour.value = undefined;
    plot.value = null;
  },
);

watch([result, axes, colourBy, scoring], () => {
  if (!result.value) return;
  void run({
    result: result.value,
    ...axes.value,
    colourBy: colourBy.value,
    ...scoring.value,
  });
});
