<script setup lang="ts">
import { computed } from 'vue';
import { pinnedLoadingsFigures } from '#shared/charts/compare/pinned-component-figures';
import { pickedCaption, weightsTitle } from '#shared/charts/meaning/wording';
import { firstComponents } from '#shared/decompose/project';
import { say, joinSentences } from '#shared/messages/say';
import { usePins } from '#renderer/features/compare/pins/pins';
import { usePinAnswers } from '#renderer/features/compare/pins/use-pin-answers';
import { useFitSession, useSession } from '#renderer/session/use-session';
import { provideCaptions } from '#renderer/ui/figure/captions';
import FigureLegend from '#renderer/ui/figure/FigureLegend.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import PendingCell from '#renderer/features/compare/pins/PendingCell.vue';
import PinColumns from '#renderer/features/compare/pins/PinColumns.vue';
import PointedChart from '#renderer/ui/figure/PointedChart.vue';

const MOST = { features: 18, components: 20 };

const { featureShape } = useFitSession();
const { k: inUse, turning, wantsRotation } = useSession().components;
const { pinnedKs } = usePins();

const loadingsAt = (k: number) => ({
  k,
  ...turning.value,
  kind: 'loadings' as const,
  components: firstComponents(Math.min(k, MOST.components)),
});

// Every column lists the same features in one order, so that each can be read across. It is that of
// the first pin above the k in use. Where a rotation is refused, the other columns do not wait.
const picks = usePinAnswers('strongestWeights', (k) => ({
  ...loadingsAt(k),
  search: '',
  isSeries: featureShape.value.kind === 'series',
  most: MOST.features,
}));
const picked = computed(() => {
  const usable = picks.value.filter(
    ({ problem }, at) => !problem && (at === 0 || pinnedKs.value[at - 1] <= inUse.value),
  );
  return usable.at(-1)?.answer?.value ?? null;
});
const cells = usePinAnswers('weightPage', (k) =>
  picked.value ? { ...loadingsAt(k), features: picked.value.features } : null,
);

const figures = computed(() =>
  pinnedLoadingsFigures(
    cells.value.map(({ answer }) => answer && { weights: answer.value, k: answer.question.k }),
  ),
);
const keyed = computed(() => figures.value.find(Boolean));
const captions = computed(() => [
  picked.value && pickedCaption(picked.value),
  Math.max(...pinnedKs.value) > MOST.components &&
    say('compare.loadings.first', { count: MOST.components }),
]);
provideCaptions(() => captions.value);
</script>

<template>
  <PanelCard
    :about="say('terms.loadings')"
    :title="weightsTitle({ kind: 'loadings', isRotated: wantsRotation })"
    :hint="
      joinSentences([
        say(wantsRotation ? 'compare.loadings.rotated' : 'compare.loadings.plain'),
        ...captions,
      ])
    "
  >
    <template #tools><FigureLegend v-if="keyed" class="key" :figure="keyed" /></template>
    <PinColumns v-slot="{ column }" class="filling" in-card>
      <PointedChart v-if="figures[column]" :figure="{ ...figures[column], legend: false }" />
      <PendingCell v-else :problem="picks[column].problem ?? cells[column].problem" />
    </PinColumns>
  </PanelCard>
</template>

<style scoped>
/* Any lower, and names would be passed over. */
.filling {
  --least-height: 275px;
}

.key {
  margin-left: 10px;
}

.key :deep(.ramp-title) {
  display: none;
}
</style>
