<script setup lang="ts">
import { computed } from 'vue';
import { endsSentence } from '#shared/charts/meaning/wording';
import { sayProblem } from '#shared/messages/problem';
import { joinSentences, say } from '#shared/messages/say';
import { reversedCaption } from '#shared/prepare/signed-names';
import { useMeaning } from '#renderer/features/explore/common/meaning';
import type { Result } from '#renderer/session/result';
import { useAnswer, useFitSession } from '#renderer/session/use-session';
import BiplotChart from './BiplotChart.vue';
import ComponentChart from './ComponentChart.vue';
import CorrelationCircle from './CorrelationCircle.vue';
import EndsTable from './EndsTable.vue';
import MeaningTools from './MeaningTools.vue';
import PictureGallery from './PictureGallery.vue';
import { MOST_LISTED } from './use-strongest';
import WeightHeatMap from './WeightHeatMap.vue';
import WeightTable from './WeightTable.vue';

defineProps<{ result: Result }>();
const { featureShape, setup } = useFitSession();
const { wantsRotation, k, componentCount } = useFitSession().components;
const { component, featureNames, isSeries, weighing } = useMeaning();

const { answered, problem, isPending } = useAnswer('componentEnds', () => ({
  ...weighing.value,
  components: [component.value],
  isSeries: isSeries.value,
}));

const sentence = computed(() => {
  if (!answered.value) return say('weights.waiting');
  return endsSentence(answered.value.value[0]);
});

const hint = computed(() =>
  joinSentences([
    wantsRotation.value &&
      say('meaning.rotated', { k: k.value, rotation: weighing.value.rotation }),
    reversedCaption(setup.value.preparation.steps),
  ]),
);

/** A small table gets small cards. */
const counts = computed(() => ({
  '--components': componentCount.value,
  '--features': Math.min(featureNames.value.length, MOST_LISTED),
}));
</script>

<template>
  <div class="meaning">
    <p v-if="problem" class="sentence complaint" role="alert">{{ sayProblem(problem) }}</p>
    <p v-else class="sentence" :aria-busy="isPending">{{ sentence }}</p>
    <MeaningTools class="pinned" />
    <p v-if="hint && !problem" class="rotated hint">{{ hint }}</p>
    <div v-if="answered" class="panels" :class="{ lone: componentCount === 1 }" :style="counts">
      <EndsTable class="ends" :result="result" />
      <ComponentChart class="listing" :result="result" />
      <PictureGallery
        v-if="featureShape.kind === 'image'"
        class="listing"
        :result="result"
        :width="featureShape.width"
      />
      <WeightHeatMap v-else class="listing" />
      <BiplotChart class="plane" :result="result" />
      <CorrelationCircle class="plane" />
      <WeightTable class="numbers" :result="result" />
    </div>
  </div>
</template>

<style scoped>
.sentence {
  font-size: 14px;
  overflow-wrap: anywhere;
}

.pinned {
  position: sticky;
  z-index: 6;
  top: var(--sticky-top);
  padding: 10px 0;
  background: var(--page);
}

/* What takes the focus must not come to rest under the tools. */
.panels :deep(:focus) {
  scroll-margin-top: 56px;
}

.rotated {
  margin-bottom: 10px;
}

.panels {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--gap);
}

/* Half a row shows that there are more. */
.ends {
  grid-column: 1 / -1;
  height: calc(84px + 26px * min(var(--components), 5.5));
}

.listing {
  height: min(190px + 22px * var(--features), 560px);
}

.plane {
  height: 480px;
}

.lone .plane {
  height: 130px;
}

.numbers {
  grid-column: 1 / -1;
  height: calc(116px + 26px * min(var(--features), 15));
}

@container (width < 900px) {
  .panels {
    grid-template-columns: minmax(0, 1fr);
  }
}

@media (height < 500px) {
  .pinned {
    position: static;
  }

  .plane {
    height: 400px;
  }
}
</style>
