<script setup lang="ts">
import { computed, reactive } from 'vue';
import { say } from '#shared/messages/say';
import { directionNotes } from '#shared/output/composite';
import AnswerFrame from '#renderer/features/explore/common/AnswerFrame.vue';
import NoteItem from '#renderer/parts/result/NoteItem.vue';
import type { Result } from '#renderer/session/result';
import { useAnswer, useFitSession } from '#renderer/session/use-session';
import IndicatorWeights from './IndicatorWeights.vue';
import RankedRows from './RankedRows.vue';

defineProps<{ result: Result }>();
const { composite: isExported } = useFitSession().choices;
const { reduction } = useFitSession().components;

const answer = reactive(
  useAnswer('composite', () => {
    const { k, scores, rotation, namings } = reduction.value;
    return { k, scores, rotation, namings };
  }),
);
const warnings = computed(() => (answer.answered ? directionNotes(answer.answered.value) : []));
</script>

<template>
  <div class="ranking">
    <label class="check">
      <input v-model="isExported" type="checkbox" />{{ say('composite.include') }}
    </label>
    <ul v-if="warnings.length > 0" :aria-busy="answer.isPending">
      <NoteItem v-for="(note, at) in warnings" :key="at" :note="note" :stale="false" />
    </ul>
    <AnswerFrame :answer="answer">
      <div v-if="answer.answered" class="panels">
        <RankedRows class="rows" :answered="answer.answered" />
        <IndicatorWeights class="weights" :composite="answer.answered.value" />
      </div>
    </AnswerFrame>
  </div>
</template>

<style scoped>
.ranking,
ul {
  display: flex;
  flex-direction: column;
  gap: 10px;
}

.check {
  align-self: start;
}

.panels {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: var(--gap);
}

.rows {
  flex: 1 1 345px;
  min-height: 380px;
  max-height: 100vh;
}

.weights {
  flex: 1 1 350px;
  align-self: start;
}
</style>
