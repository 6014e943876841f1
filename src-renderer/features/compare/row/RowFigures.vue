<script setup lang="ts">
import { reactive } from 'vue';
import type { RowForm } from '#shared/charts/compare/rebuilt-row-figures';
import type { Figure } from '#shared/charts/figure';
import { say } from '#shared/messages/say';
import FeatureReadout from '#renderer/features/compare/losses/FeatureReadout.vue';
import FigureChart from '#renderer/ui/figure/FigureChart.vue';

const ALONG = { list: 'y', profile: 'x', series: 'x', cloud: null } as const;

const { form } = defineProps<{
  figures: Figure[];
  form: RowForm;
  nameAt: (point: number) => string;
}>();
const emit = defineEmits<{ pick: [point: number] }>();

/** A residual has longer tick labels than its curve, but must lie exactly under it. */
const depths = reactive<number[]>([]);
function styleOf(at: number) {
  const paddingLeft = `${depths[0] && depths[1] ? Math.max(...depths) - depths[at] : 0}px`;
  return form === 'series' ? { paddingLeft } : {};
}
</script>

<template>
  <div class="figures" :class="{ pictures: form === 'image' }">
    <div v-for="(figure, at) in figures" :key="at" :style="styleOf(at)">
      <FigureChart v-slot="{ layout }" :figure="figure" @drawn="depths[at] = $event.plot.left">
        <FeatureReadout
          v-if="form !== 'image'"
          :figure="figure"
          :layout="layout"
          :along="ALONG[form]"
          :name-at="nameAt"
          @pick="emit('pick', $event)"
        />
      </FigureChart>
      <p v-if="form === 'image'" class="hint">
        {{ say(at === 0 ? 'compare.original' : 'compare.rebuilt') }}
      </p>
    </div>
  </div>
</template>

<style scoped>
.figures,
.figures > div {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}

.hint {
  text-align: center;
}

.pictures {
  gap: 6px;
  padding: 4px 14px 0;
}

.figures.pictures :deep(.figure),
.pictures :deep(.figure > .area) {
  margin: 0;
}

/* The pictures are small, so their menus stand beside the captions and take no room from them. */
.pictures :deep(.figure > .corner) {
  top: calc(100% - 3px);
  right: -7px;
}
</style>
