<script setup lang="ts">
import { computed } from 'vue';
import { closestSentence, tellingPair } from '#shared/charts/meaning/matrix-figure';
import { say } from '#shared/messages/say';
import { MATRIX_KINDS } from '#shared/protocol/questions/meaning';
import FeatureSearch from '#renderer/features/explore/common/FeatureSearch.vue';
import { useMeaning } from '#renderer/features/explore/common/meaning';
import type { Result } from '#renderer/session/result';
import { useAnswer, useSession } from '#renderer/session/use-session';
import SegmentChoice from '#renderer/ui/controls/SegmentChoice.vue';
import AdequacyCard from './AdequacyCard.vue';
import MatrixCard from './MatrixCard.vue';
import PairChart from './PairChart.vue';

defineProps<{ result: Result }>();
const { featureNames, featureSearch, isSeries } = useMeaning();

const { matrix: kind } = useSession().choices.figures;
const { answered, problem, isPending } = useAnswer('featureMatrix', () => ({
  kind: kind.value,
  search: featureSearch.value,
  isSeries: isSeries.value,
}));
const shown = computed(() => answered.value?.value ?? null);

const sentence = computed(() =>
  shown.value ? closestSentence(shown.value, featureNames.value.length) : say('weights.waiting'),
);
const suggested = computed(
  () => shown.value && (tellingPair(shown.value) ?? featureNames.value.slice(0, 2)),
);
</script>

<template>
  <div class="stacked features">
    <p v-if="!problem" class="sentence" :aria-busy="isPending">{{ sentence }}</p>
    <div class="tools">
      <SegmentChoice
        :aria-label="say('matrix.kind')"
        :options="MATRIX_KINDS"
        :value="kind"
        :word="(each) => say(`matrix.${each}`)"
        @choose="kind = $event"
      />
      <FeatureSearch />
    </div>
    <div class="panels" :style="{ '--names': shown?.names.length ?? 0 }">
      <MatrixCard :kind="kind" :shown="shown" :problem="problem" :is-pending="isPending" />
      <PairChart :suggested="suggested" />
      <AdequacyCard class="across" />
    </div>
  </div>
</template>

<style scoped>
.features {
  gap: 10px;
}

.sentence {
  font-size: 14px;
  overflow-wrap: anywhere;
}

.tools {
  display: flex;
}

.panels {
  /* A line for each name of the heat map, within reason. */
  --named: calc(250px + min(var(--names), 30) * 12.5px);

  display: grid;
  flex: 1;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  grid-template-rows: minmax(max(480px, var(--named)), 1fr) auto;
  gap: var(--gap);
}

@container (width < 900px) {
  .panels {
    grid-template-columns: minmax(0, 1fr);
    grid-template-rows:
      max(clamp(420px, 100vh - 220px, 560px), var(--named)) clamp(380px, 100vh, 460px)
      auto;
  }
}
</style>
