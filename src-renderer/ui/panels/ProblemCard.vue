<script setup lang="ts">
import { computed } from 'vue';
import { sayProblem, type Problem } from '#shared/messages/problem';
import { isCalledOff } from '#renderer/app/use-newest';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';

/** The slot holds buttons for the ways on. */
const { problem } = defineProps<{ title: string; problem: Problem }>();

const wasStopped = computed(() => isCalledOff(problem));
</script>

<template>
  <div class="trouble" :class="{ stopped: wasStopped }">
    <AppIcon v-if="!wasStopped" class="sign" name="warning" />
    <div class="text">
      <div :role="wasStopped ? 'status' : 'alert'">
        <h2>{{ title }}</h2>
        <p v-if="!wasStopped">{{ sayProblem(problem) }}</p>
      </div>
      <div class="ways"><slot /></div>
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

:slotted(.button) {
  max-width: 100%;
  margin-top: 10px;
}
</style>
