<script setup lang="ts">
import { computed } from 'vue';
import { say } from '../../src-shared/messages/say';
import { sayProblem } from '../../src-shared/problem';
import { isCalledOff } from '../logic/use-newest';
import {
  analyse,
  analysisProblem,
  hasEarlierResult,
  isStale,
  returnToEarlierResult,
} from '../stores/analysis';
import { giveUpMisread, misread, opened } from '../stores/table';
import { view } from '../stores/view';
import AppIcon from './AppIcon.vue';

const problem = computed(() => misread.value?.problem ?? analysisProblem.value);
const wasStopped = computed(() => problem.value && isCalledOff(problem.value));

const title = computed(() => {
  if (wasStopped.value) return say('trouble.stopped');
  return say(misread.value ? 'trouble.read' : 'trouble.analyse');
});

const wayBack = computed(() => {
  if (!misread.value) {
    return hasEarlierResult.value && { label: say('trouble.undo'), go: returnToEarlierResult };
  }
  if (!opened.value) return null;
  const { source } = opened.value;
  const label =
    source === misread.value.source
      ? say('trouble.undoReading')
      : say('start.back', { name: source.name });
  return { label, go: giveUpMisread };
});
</script>

<template>
  <div v-if="problem" class="trouble" :class="{ stopped: wasStopped }" :aria-busy="isStale">
    <AppIcon v-if="!wasStopped" class="sign" name="warning" />
    <div class="text">
      <div :role="wasStopped ? 'status' : 'alert'">
        <h2>{{ title }}</h2>
        <p v-if="!wasStopped">{{ sayProblem(problem) }}</p>
      </div>
      <div class="ways">
        <button v-if="wasStopped" class="button primary" @click="analyse()">
          {{ say('trouble.resume') }}
        </button>
        <button v-if="wayBack" class="button" @click="wayBack.go">
          <span class="one-line">{{ wayBack.label }}</span>
        </button>
        <button v-if="view !== 'data'" class="button" @click="view = 'data'">
          {{ say('trouble.showData') }}
        </button>
      </div>
    </div>
  </div>
</template>

<style scoped>
.trouble {
  display: flex;
  flex: none;
  gap: 10px;
  padding: 14px;
  border-radius: var(--radius);
  background: var(--problem-wash);
}

.stopped {
  background: var(--accent-wash);
}

.sign {
  margin-top: 2px;
  color: var(--problem);
}

.text {
  min-width: 0;
  overflow-wrap: anywhere;
}

h2 {
  margin-bottom: 2px;
  font-size: 14px;
  font-weight: 600;
}

.ways {
  display: flex;
  flex-wrap: wrap;
  gap: 0 8px;
}

.button {
  max-width: 100%;
  margin-top: 10px;
}
</style>
