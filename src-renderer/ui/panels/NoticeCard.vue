<script setup lang="ts">
import {
  useElementHover,
  useFocusWithin,
  useMousePressed,
  useTimeoutFn,
  useWindowFocus,
} from '@vueuse/core';
import { computed, useTemplateRef, watch } from 'vue';
import { say } from '#shared/messages/say';
import { notice, readingTime, type Notice } from '#renderer/app/notices';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';

const { shown } = defineProps<{ shown: Notice }>();

const bar = useTemplateRef('bar');
const isHovered = useElementHover(bar);
const { focused } = useFocusWithin(bar);
// Its leaving moves the foot of the page, which must not happen in the middle of a click or a drag.
const { pressed } = useMousePressed({ capture: true });
const isWindowFocused = useWindowFocus();
const isHeld = computed(
  () => isHovered.value || focused.value || pressed.value || !isWindowFocused.value,
);

const leaving = useTimeoutFn(
  () => (notice.value = null),
  () => readingTime(shown) ?? 0,
  { immediate: false },
);

watch(
  [() => shown, isHeld],
  () => (isHeld.value || readingTime(shown) === null ? leaving.stop() : leaving.start()),
  { immediate: true },
);
</script>

<template>
  <div
    ref="bar"
    class="notice"
    :class="shown.tone"
    :role="shown.tone === 'done' ? 'status' : 'alert'"
  >
    <AppIcon class="sign" :name="shown.tone === 'done' ? 'done' : 'warning'" />
    <div class="text">
      <p class="title">{{ shown.title }}</p>
      <p v-for="detail in shown.details" :key="detail">{{ detail }}</p>
      <button v-if="shown.action" class="link" @click="shown.action.run">
        {{ shown.action.label }}
      </button>
    </div>
    <button class="icon-button dismiss" :aria-label="say('notice.dismiss')" @click="notice = null">
      <AppIcon name="close" />
    </button>
  </div>
</template>

<style scoped>
.notice {
  display: flex;
  flex: none;
  gap: 10px;
  align-items: start;
  max-height: 30vh;
  padding: 8px 16px;
  overflow-y: auto;
  border-top: 2px solid var(--tone);
  background: color-mix(in srgb, var(--tone) 6%, var(--surface));
  --tone: var(--problem);
}

.done {
  --tone: var(--done);
}

.sign {
  margin-top: 1px;
  color: var(--tone);
}

.text {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 2px 14px;
  align-items: baseline;
  overflow-wrap: anywhere;
}

.title {
  font-weight: 600;
}

.dismiss {
  position: sticky;
  top: -4px;
  margin: -4px;
}
</style>
