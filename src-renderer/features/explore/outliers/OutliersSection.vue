<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { countSentences, limitCaptions } from '#shared/charts/rows/outlier-sentences';
import { sayProblem } from '#shared/messages/problem';
import { joinSentences, say } from '#shared/messages/say';
import { listRows } from '#shared/table/row-set';
import OutlierControls from '#renderer/parts/outliers/OutlierControls.vue';
import OutlierPanels from '#renderer/parts/outliers/OutlierPanels.vue';
import type { Result } from '#renderer/session/result';
import { useAnswer, useFitSession } from '#renderer/session/use-session';
import SegmentChoice from '#renderer/ui/controls/SegmentChoice.vue';
import PlotMessage from '#renderer/ui/panels/PlotMessage.vue';

const LAYOUTS = ['against', 'order'] as const;

const { result } = defineProps<{ result: Result }>();
const { choices, components, reading, selection } = useFitSession();
const [{ confidence }, { distancesInOrder }, { k }] = [choices, choices.figures, components];

const { answered, problem, isPending } = useAnswer('outliers', () => ({
  k: k.value,
  confidence: confidence.value,
}));
/** Null also where there is no limit to judge by. */
const judged = computed(() =>
  answered.value?.value.limits.training.t2 === null ? null : answered.value,
);
const isDated = computed(() => result.analysis.timeLabels.length > 0);
const inOrder = computed(() => distancesInOrder.value ?? isDated.value);

/** The row that was last selected alone. */
const picked = ref<number | null>(null);
watch(reading.opened, () => (picked.value = null), { flush: 'sync' });
watch(
  selection.selected,
  (rows) => {
    if (rows && selection.selectedCount.value === 1) [picked.value] = listRows(rows);
  },
  { immediate: true },
);

const notes = computed(() => {
  if (!judged.value) return [];
  const {
    value,
    question,
    result: { analysis },
  } = judged.value;
  return limitCaptions(value, question.k, analysis.spectrum.isComplete);
});

const sentences = computed(() => {
  if (!judged.value) return [];
  const { value, question, result } = judged.value;
  const gaps = result.table.rows - value.total;
  return [
    ...countSentences(value, question.confidence),
    ...(gaps > 0 ? [say('rows.gaps', { count: gaps })] : []),
  ];
});
</script>

<template>
  <div class="stacked outliers">
    <p class="sentence" aria-live="polite" :aria-busy="isPending">
      {{ sentences[0] }} <span class="aside">{{ joinSentences(sentences.slice(1)) }}</span>
    </p>
    <OutlierControls />
    <OutlierPanels
      v-if="judged"
      v-model:picked="picked"
      :answer="judged"
      :notes="notes"
      :in-order="inOrder"
      :aria-busy="isPending"
    >
      <SegmentChoice
        class="layouts"
        :aria-label="say('outliers.layouts')"
        :options="LAYOUTS"
        :value="inOrder ? 'order' : 'against'"
        :word="(each) => say(`outliers.layout.${each}`, { dated: String(isDated) })"
        @choose="distancesInOrder = $event === 'order'"
      />
    </OutlierPanels>
    <PlotMessage v-else-if="answered" :text="say('outliers.noLimits', answered.question)" />
    <PlotMessage v-else-if="problem" :text="sayProblem(problem)" />
    <PlotMessage v-else waiting :text="say('outliers.judging')" />
  </div>
</template>

<style scoped>
.outliers {
  gap: 10px;
}

.sentence {
  min-height: 1.4em;
}

.layouts {
  flex: none;
  align-self: center;
  font-size: 12px;
}

.layouts > :deep(button) {
  height: 24px;
}
</style>
