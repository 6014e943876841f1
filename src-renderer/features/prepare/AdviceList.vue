<script setup lang="ts">
import type { Advice } from '#shared/diagnose/advice/adviser';
import { say } from '#shared/messages/say';
import { useFitSession } from '#renderer/session/use-session';
import { usePreparing } from './use-preparing';

defineProps<{ advice: Advice[] }>();

const { isStale } = useFitSession().fit;
const { isAdviceStale, take } = usePreparing();
</script>

<template>
  <ul v-if="advice.length > 0" :aria-label="say('advice.title')">
    <li v-for="each in advice" :key="each.code">
      <p>
        <strong>{{ say('advice.title') }}</strong>
        {{ say(`advice.${each.code}`, each.params) }}
      </p>
      <button class="button" :disabled="isStale || isAdviceStale" @click="take(each)">
        {{ say(`advice.take.${each.code}`) }}
      </button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  gap: 4px;
}

li {
  display: flex;
  gap: 12px;
  align-items: center;
  justify-content: space-between;
  padding: 6px 6px 6px 12px;
  border-radius: 8px;
  background: var(--accent-wash);
  overflow-wrap: anywhere;
}

strong {
  margin-right: 6px;
  font-weight: 600;
}

.button {
  height: 28px;
}
</style>
