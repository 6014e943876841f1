<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core';
import { watch } from 'vue';
import { say } from '../../src-shared/messages/say';
import { notice } from '../stores/notices';
import AppIcon from './AppIcon.vue';

const READING_TIME_MS = 10_000;

const fade = useTimeoutFn(() => (notice.value = null), READING_TIME_MS, { immediate: false });

// Only plain good news leaves by itself.
watch(notice, (now) => {
  if (now?.tone === 'done' && now.details.length === 0 && !now.action) fade.start();
  else fade.stop();
});
</script>

<template>
  <div
    v-if="notice"
    class="notice floating"
    :class="notice.tone"
    :role="notice.tone === 'done' ? 'status' : 'alert'"
  >
    <AppIcon class="sign" :name="notice.tone === 'done' ? 'done' : 'warning'" />
    <div class="text">
      <p class="title">{{ notice.title }}</p>
      <p v-for="detail in notice.details" :key="detail">{{ detail }}</p>
      <button v-if="notice.action" class="link" @click="notice.action.run">
        {{ notice.action.label }}
      </button>
    </div>
    <button class="dismiss" :aria-label="say('notice.dismiss')" @click="notice = null">
      <AppIcon name="close" />
    </button>
  </div>
</template>

<style scoped>
.notice {
  display: flex;
  gap: 10px;
  align-items: start;
  padding: 14px;
}

.sign {
  margin-top: 1px;
  color: var(--problem);
}

.done .sign {
  color: var(--done);
}

.text {
  display: grid;
  flex: 1;
  gap: 4px;
  overflow-wrap: anywhere;
}

.title {
  font-weight: 600;
}

.dismiss {
  display: flex;
  margin: -4px;
  padding: 5px;
  color: var(--muted);
}
</style>
