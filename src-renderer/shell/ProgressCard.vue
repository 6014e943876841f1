<script setup lang="ts">
import { computed } from 'vue';
import { say } from '#shared/messages/say';
import type { ApplySession } from '#renderer/session/apply-session';
import { isExporting } from '#renderer/session/exporting';
import { createProgress } from '#renderer/session/progress';
import { useFitSession } from '#renderer/session/use-session';

const { applying } = defineProps<{ applying: ApplySession }>();
const { reading, fit } = useFitSession();

const { progress, cancelWork } = createProgress({
  read: reading.isReading,
  analyse: fit.isAnalysing,
  apply: computed(() => applying.isStale.value || applying.judging.isJudging.value),
  export: isExporting,
});
</script>

<template>
  <div v-if="progress" class="work after-a-moment">
    <label>
      {{ say(`stage.${progress.stage}`) }}
      <progress v-if="progress.share === null" />
      <progress v-else :value="progress.share" />
    </label>
    <button class="button" @click="cancelWork">{{ say('work.cancel') }}</button>
  </div>
</template>

<style scoped>
.work {
  position: relative;
  display: flex;
  flex: none;
  gap: 16px;
  align-items: center;
  height: var(--status-height);
  padding: 0 16px;
  border-top: 1px solid var(--line);
  background: var(--surface);
}

label {
  display: flex;
  flex: 1;
  gap: 16px;
  align-items: center;
  font-weight: 500;
  white-space: nowrap;
}

progress {
  flex: 1;
  min-width: 0;
  accent-color: var(--accent);
}

.button {
  height: 24px;
}
</style>
