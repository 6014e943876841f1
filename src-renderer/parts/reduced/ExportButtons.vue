<script setup lang="ts">
import { onClickOutside, useFocusWithin } from '@vueuse/core';
import { ref, useTemplateRef, watch } from 'vue';
import { say } from '#shared/messages/say';
import { CSV_STYLES, type ExportKind } from '#shared/table/settings';
import { chooseCsvStyle, csvStyle } from '#renderer/app/preferences';
import { useSession } from '#renderer/session/use-session';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';

const COLUMNS = ['keepFeatures', 'composite'] as const;

defineProps<{ kind: ExportKind }>();
const { choices } = useSession();
const { canExport, exportTable } = useSession().exporting;

const isOpen = ref(false);
const chooser = useTemplateRef('chooser');
const opener = useTemplateRef('opener');

onClickOutside(chooser, () => (isOpen.value = false));
watch(useFocusWithin(chooser).focused, (isFocused) => (isOpen.value &&= isFocused));

function close() {
  isOpen.value = false;
  opener.value?.focus();
}
</script>

<template>
  <div class="split">
    <button
      class="button primary export"
      data-writes
      :disabled="!canExport"
      @click="exportTable(kind)"
    >
      {{ say(kind === 'reduced' ? 'exporting.reduced' : 'more.exportRebuilt') }}
    </button>
    <div ref="chooser" @keydown.esc="close">
      <button
        ref="opener"
        class="button primary opener"
        :aria-expanded="isOpen"
        :aria-label="say('exporting.options')"
        :title="say('exporting.options')"
        @click="isOpen = !isOpen"
      >
        <AppIcon name="down" />
      </button>
      <div v-if="isOpen" class="options floating" tabindex="-1">
        <div v-if="kind === 'reduced'" role="group" :aria-label="say('exporting.columns')">
          <p class="section-title">{{ say('exporting.columns') }}</p>
          <label v-for="part in COLUMNS" :key="part">
            <input v-model="choices[part].value" type="checkbox" />
            <span>{{ say(`exporting.${part}`) }}</span>
            <span class="hint">{{ say(`exporting.${part}.hint`) }}</span>
          </label>
        </div>
        <div role="radiogroup" :aria-label="say('exporting.style')">
          <p class="section-title">{{ say('exporting.style') }}</p>
          <label v-for="style in CSV_STYLES" :key="style">
            <input
              type="radio"
              name="csv-style"
              :checked="style === csvStyle"
              @change="chooseCsvStyle(style)"
            />
            <span>{{ say(`exporting.style.${style}`) }}</span>
            <span class="hint">{{ say(`exporting.style.${style}.hint`) }}</span>
          </label>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.split {
  position: relative;
  display: flex;
  gap: 1px;
}

.export {
  border-radius: var(--control-radius) 0 0 var(--control-radius);
}

.opener {
  display: flex;
  padding: 0 6px;
  border-radius: 0 var(--control-radius) var(--control-radius) 0;
}

.options {
  position: absolute;
  z-index: 10;
  top: 38px;
  right: 0;
  display: grid;
  gap: 18px;
  width: 330px;
  max-height: calc(100vh - 64px);
  padding: 14px 16px;
  overflow-y: auto;
}

.options > div {
  display: grid;
  gap: 12px;
}

label {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0 9px;
  align-items: center;
  cursor: pointer;
}

.hint {
  grid-column: 2;
}
</style>
