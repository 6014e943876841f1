<script setup lang="ts">
import { say } from '../../src-shared/messages/say';
import { cancelWork, progress } from '../stores/work';
</script>

<template>
  <div v-if="progress" class="work floating after-a-moment">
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
  display: flex;
  gap: 16px;
  align-items: center;
  padding: 12px 14px;
}

label {
  display: grid;
  flex: 1;
  gap: 2px;
  font-weight: 500;
}

progress {
  width: 100%;
  accent-color: var(--accent);
}
</style>
