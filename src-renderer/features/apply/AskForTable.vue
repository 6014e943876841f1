<script setup lang="ts">
import { say } from '#shared/messages/say';
import type { NamedModel } from '#renderer/session/apply-session';
import { useOpening, useSession } from '#renderer/session/use-session';
import NeededColumns from './NeededColumns.vue';

defineProps<{ model: NamedModel }>();
const { chooseNewRows } = useOpening();
const { isReading } = useSession().reading;
</script>

<template>
  <main :aria-busy="isReading">
    <div class="result-sentence">
      <h1>{{ say('apply.ask', { features: model.features.length, k: model.k }) }}</h1>
      <p>{{ say(isReading ? 'apply.ask.reading' : 'apply.ask.detail') }}</p>
    </div>
    <div class="ways">
      <button class="button primary" @click="chooseNewRows">{{ say('apply.ask.choose') }}</button>
      <p class="hint">{{ say('start.otherWays') }}</p>
    </div>
    <NeededColumns :features="model.features" />
  </main>
</template>

<style scoped>
main {
  display: grid;
  grid-template-columns: minmax(0, 580px);
  gap: 20px;
  place-content: safe center;
  overflow-y: auto;
  padding: 16px 16px 12vh;
}

.ways {
  display: flex;
  gap: 12px;
  align-items: center;
}
</style>
