<script setup lang="ts">
import { lossProfileFigure } from '#shared/charts/compare/loss-profile-figure';
import PinColumns from '#renderer/features/compare/pins/PinColumns.vue';
import { usePins } from '#renderer/features/compare/pins/pins';
import { useSteady } from '#renderer/features/compare/pins/use-steady';
import { useFitSession } from '#renderer/session/use-session';
import FigureChart from '#renderer/ui/figure/FigureChart.vue';
import FeatureReadout from './FeatureReadout.vue';
import type { Losses } from './use-losses';

const { losses } = defineProps<{ losses: Losses }>();
const { featureShape, result } = useFitSession();
const { pins } = usePins();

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
