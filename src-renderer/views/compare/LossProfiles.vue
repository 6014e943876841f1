<script setup lang="ts">
import { lossProfileFigure } from '#shared/charts/compare/loss-profile-figure';
import FigureChart from '#renderer/charts/FigureChart.vue';
import { result } from '#renderer/stores/analysis';
import { featureShape } from '#renderer/stores/feature-shape';
import { pins } from '#renderer/stores/pins';
import FeatureReadout from './FeatureReadout.vue';
import PinColumns from './PinColumns.vue';
import type { Losses } from './use-losses';
import { useSteady } from './use-steady';

const { losses } = defineProps<{ losses: Losses }>();

const figures = useSteady(() => {
  const [byK, places] = [losses.byK.value, result.value?.analysis];
  if (!byK || !places) return [];
  return pins.value.map((pin) => lossProfileFigure(byK, featureShape.value, places, pin));
});
</script>

<template>
  <PinColumns v-slot="{ column }" :class="featureShape.kind" in-card>
    <FigureChart v-if="figures[column]" v-slot="{ layout }" :figure="figures[column]">
      <FeatureReadout
        v-if="featureShape.kind === 'series'"
        along="x"
        :figure="figures[column]"
        :layout="layout"
        :name-at="(feature) => losses.names.value[feature]"
        @pick="losses.choose"
      />
    </FigureChart>
  </PinColumns>
</template>

<style scoped>
.series {
  grid-auto-rows: 140px;
}

.image {
  grid-auto-rows: calc(var(--picture) + 30px);
}

.image :deep(.cell .figure) {
  flex-direction: column-reverse;
  margin: 0 10px;
}

.image :deep(.figure > .legend) {
  padding-right: 0;
  justify-content: center;
}

.image :deep(.ramp-title) {
  flex: none;
  margin-right: 2px;
}
</style>
