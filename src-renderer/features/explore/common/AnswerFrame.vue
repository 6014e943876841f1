<script setup lang="ts">
import { sayProblem, type Problem } from '#shared/messages/problem';
import { joinSentences, say, type Sentences } from '#shared/messages/say';
import { provideCaptions } from '#renderer/ui/figure/captions';

/** Holds what an answer draws, or says why there is nothing to draw. */
const { captions = [] } = defineProps<{
  answer: { problem: Problem | null; isPending: boolean; answered: object | null };
  instead?: string | null;
  captions?: Sentences;
  /** About working the chart, so it stays out of files. */
  tip?: string;
}>();

provideCaptions(() => captions);
</script>

<template>
  <p v-if="instead" class="instead hint">{{ instead }}</p>
  <p v-else-if="answer.problem" class="instead complaint">{{ sayProblem(answer.problem) }}</p>
  <div v-else-if="answer.answered" class="frame" :aria-busy="answer.isPending">
    <slot />
    <p v-if="tip || captions.some(Boolean)" class="hint">{{ joinSentences([...captions, tip]) }}</p>
  </div>
  <p v-else class="instead hint after-a-moment">{{ say('weights.waiting') }}</p>
</template>

<style scoped>
.frame {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 6px;
  min-height: 0;
}

.instead {
  max-width: 340px;
  margin: auto;
  text-align: center;
}
</style>
