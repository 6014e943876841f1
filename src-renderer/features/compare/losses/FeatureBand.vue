<script setup lang="ts">
import { computed } from 'vue';
import { rebuiltFeatureFigure } from '#shared/charts/compare/rebuilt-feature-figure';
import { sayProblem } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import PinColumns from '#renderer/features/compare/pins/PinColumns.vue';
import { usePins } from '#renderer/features/compare/pins/pins';
import { useSteady } from '#renderer/features/compare/pins/use-steady';
import { useTab } from '#renderer/features/compare/tabs';
import RowPlot from '#renderer/parts/rows/RowPlot.vue';
import { useAnswer, useFitSession } from '#renderer/session/use-session';
import { provideCaptions } from '#renderer/ui/figure/captions';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import FeatureSearch from './FeatureSearch.vue';
import type { Losses } from './use-losses';
import PendingCell from '#renderer/features/compare/pins/PendingCell.vue';

const { losses, total } = defineProps<{ losses: Losses; total: number }>();
const { comparedRow } = useFitSession().selection;
const { pinnedKs, pins } = usePins();

const { fresh, problem } = useAnswer('rebuiltFeature', () => {
  const feature = losses.feature.value;
  return feature === null ? null : { ks: pinnedKs.value, feature };
});

const cells = useSteady(() =>
  pins.value.map((pin) => {
    if (!fresh.value) return null;
    const { question, value } = fresh.value;
    const figure = rebuiltFeatureFigure(value, losses.names.value[question.feature], pin);
    if (!figure) return null;
    const loss = say('compare.feature.loss', losses.lossOf(question.feature, pin.k));
    return { figure: { ...figure, captions: [loss] }, loss };
  }),
);

const count = computed(() => fresh.value?.value.rows.length ?? total);
const sample = computed(
  () => count.value < total && say('compare.feature.sampled', { count: count.value, total }),
);

provideCaptions(() => [sample.value]);

const tab = useTab();
const showRow = (row: number) => ([comparedRow.value, tab.value] = [row, 'row']);
</script>

<template>
  <PanelCard
    :about="say('terms.rebuilt')"
    :title="say('compare.feature.title')"
    :hint="sample || say('compare.feature.hint')"
  >
    <template #tools>
      <FeatureSearch
        :names="losses.names.value"
        :chosen="losses.feature.value ?? 0"
        @choose="losses.choose"
      />
    </template>
    <p v-if="problem" class="complaint">{{ sayProblem(problem) }}</p>
    <PinColumns v-else v-slot="{ column }" class="filling" in-card>
      <template v-if="cells[column]">
        <p class="caption">{{ cells[column].loss }}</p>
        <RowPlot plain :figure="cells[column].figure" :sampled="count < total" @pick="showRow" />
      </template>
      <PendingCell v-else />
    </PinColumns>
  </PanelCard>
</template>

<style scoped>
.caption {
  flex: none;
  padding: 0 6px 0 14px;
  color: var(--pin);
  font-size: 12px;
  font-weight: 500;
}

/* Two lines in every column, so that the plots below stay level. */
@container cell (width < 200px) {
  .caption {
    height: 28px;
    line-height: 14px;
  }
}
</style>
