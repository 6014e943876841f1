<script setup lang="ts">
import { say } from '#shared/messages/say';
import type { Result } from '#renderer/session/result';
import { useFitSession } from '#renderer/session/use-session';
import TroubleCard from './TroubleCard.vue';

// The frame of a view that needs a result. Without one it says why.
defineSlots<{ default: (shown: { result: Result }) => unknown }>();
const { result, problem: analysisProblem } = useFitSession().fit;
const { misread } = useFitSession().reading;
</script>

<template>
  <main class="result-view">
    <slot v-if="result" :result="result" />
    <TroubleCard v-else-if="misread || analysisProblem" class="instead" />
    <p v-else class="instead waiting after-a-moment">{{ say('reduce.waiting') }}</p>
  </main>
</template>

<style scoped>
.result-view {
  overflow-y: auto;
  container-type: inline-size;
}

.instead {
  max-width: 560px;
  margin: 18vh auto 0;
}

.waiting {
  color: var(--muted);
  font-size: 15px;
  text-align: center;
}
</style>
