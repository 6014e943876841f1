<script setup lang="ts">
import { computed } from 'vue';
import type { Figure } from '#shared/charts/figure';
import { curvesFigure, curvesTable } from '#shared/charts/prepare/curves-figure';
import { spreadsFigure, spreadsTable } from '#shared/charts/prepare/spreads-figure';
import { sayProblem } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import { shapeOf } from '#shared/prepare/feature-shape';
import type { Preparation } from '#shared/prepare/preparation';
import { stepsThatAreOn } from '#shared/prepare/step-choice';
import { sayStep } from '#shared/prepare/step-text';
import { colouringOf } from '#shared/protocol/colouring';
import type { Moment } from '#shared/protocol/questions/prepare';
import ScoresColour from '#renderer/parts/scores/ScoresColour.vue';
import { createAnswer } from '#renderer/session/answer';
import { useFitSession } from '#renderer/session/use-session';
import FigureChart from '#renderer/ui/figure/FigureChart.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import PlotMessage from '#renderer/ui/panels/PlotMessage.vue';
import { usePreparing } from './use-preparing';

// The data before and after the selected step, or all of the steps.
const { choices } = useFitSession();
const { isStale, lastResult, problem: fitProblem } = useFitSession().fit;
const { selected } = usePreparing();

const isSeries = computed(() => {
  if (!lastResult.value) return false;
  const { table, analysis } = lastResult.value;
  const names = table.columns.map(({ name }) => name);
  return shapeOf(names, analysis, choices.shape.value).kind === 'series';
});

/** Spectra often come with one measured property and no groups, so the property colours them. */
const colouring = computed(() => {
  if (!lastResult.value) return { colourBy: null, shadeBy: null };
  const { table, analysis } = lastResult.value;
  const chosen = colouringOf(choices.colour.value, table.columns, analysis);
  if (choices.colour.value !== null || chosen.colourBy !== null) return chosen;
  const measured = analysis.labels.filter((label) => table.columns[label].content === 'numbers');
  return { colourBy: null, shadeBy: measured.at(-1) ?? null };
});

function momentsOf(preparation: Preparation): Record<'from' | 'to', Moment> {
  const { steps } = preparation;
  const all = stepsThatAreOn(preparation.steps).length;
  const after = (done: number, isScaled = false) => ({ done, isScaled });
  // After a failure the list is no longer the one that was fitted.
  const at = fitProblem.value ? null : selected.value;
  if (at === 'scaling' || all === 0) return { from: after(all), to: after(all, true) };
  const done = at === null ? -1 : stepsThatAreOn(preparation.steps).indexOf(steps[at]);
  return done < 0 ? { from: after(0), to: after(all) } : { from: after(done), to: after(done + 1) };
}

const { answered, isPending, problem } = createAnswer(
  lastResult,
  'stepEffect',
  () =>
    lastResult.value && {
      ...momentsOf(lastResult.value.preparation),
      ...colouring.value,
      isSeries: isSeries.value,
    },
);

function titleOf({ done, isScaled }: Moment, since: number, preparation: Preparation): string {
  if (isScaled) return say('prepare.scaled', { scale: preparation.scale });
  if (done - since > 1) return say('prepare.afterAll', { steps: done });
  const step = stepsThatAreOn(preparation.steps)[done - 1];
  return step ? say('prepare.after', { step: sayStep(step) }) : say('prepare.asRead');
}

const someOf = (what: 'rows' | 'features', drawn: number, all: number) =>
  drawn < all && say(`prepare.drawn.${what}`, { drawn, all });

/** A change to a step seldom changes what comes before it, and that chart is then left as it is. */
let first = { key: '', figure: null as Figure | null };

function steady(figure: Figure): Figure {
  const key = JSON.stringify(figure);
  if (first.key !== key) first = { key, figure };
  return first.figure ?? figure;
}

const cards = computed(() => {
  if (!answered.value) return [];
  const { question, value, result } = answered.value;
  const { preparation } = result as NonNullable<typeof lastResult.value>;
  return [question.from, question.to].map((moment, at) => {
    const [title, portrait] = [
      titleOf(moment, question.from.done, preparation),
      at ? value.after : value.before,
    ];
    const isCurves = 'axis' in portrait;
    const hint = [
      !isCurves && someOf('features', portrait.names.length, portrait.features),
      at === 1 && someOf('rows', value.rows.length, value.total),
    ]
      .filter(Boolean)
      .join(' · ');
    const figure = isCurves ? curvesFigure(title, portrait, value) : spreadsFigure(title, portrait);
    return {
      title,
      hint,
      figure: at === 0 ? steady(figure) : figure,
      tabulate: () => (isCurves ? curvesTable(portrait, value) : spreadsTable(portrait)),
      boxes: isCurves ? 0 : portrait.names.length,
    };
  });
});
</script>

<template>
  <div
    class="effect"
    :style="{ '--boxes': Math.max(0, ...cards.map(({ boxes }) => boxes)) }"
    :aria-busy="isStale || isPending"
  >
    <PlotMessage v-if="problem" class="across" :text="sayProblem(problem)" />
    <PanelCard v-for="(card, at) in cards" :key="at" :title="card.title" :hint="card.hint">
      <template v-if="at === 0 && isSeries && lastResult" #tools>
        <ScoresColour :result="lastResult" :colouring="colouring" />
      </template>
      <FigureChart :figure="card.figure" :tabulate="card.tabulate" />
    </PanelCard>
  </div>
</template>

<style scoped>
.effect {
  display: grid;
  flex: 1 0 auto;
  grid-auto-rows: minmax(max(280px, 140px + var(--boxes) * 12.5px), 1fr);
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--gap);
}

@container (width < 560px) {
  .effect {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
