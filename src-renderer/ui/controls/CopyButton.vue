<script setup lang="ts">
import { refAutoReset } from '@vueuse/core';
import { say } from '#shared/messages/say';
import { clipboardText, type Rows } from '#shared/table/write/clipboard-text';
import { csvStyle } from '#renderer/app/preferences';
import AppIcon from './AppIcon.vue';
import { copy } from './copy';

const SHOWN_AS_COPIED_MS = 2500;

const { rows, html = undefined } = defineProps<{
  /** The headings first. With no rows at all, the clipboard is left as it is. */
  rows: () => Rows | Promise<Rows>;
  /** The same table for a word processor. */
  html?: () => string;
  /** Names the table, for a reader who cannot see which one the button is on. */
  table?: string;
}>();

const isCopied = refAutoReset(false, SHOWN_AS_COPIED_MS);

async function copyRows() {
  const all = await rows();
  if (all.length === 0) return;
  const text = clipboardText(all, csvStyle.value);
  const rich = html ? [new Blob([html()], { type: 'text/html' })] : [];
  isCopied.value = await copy(new Blob([text], { type: 'text/plain' }), ...rich);
}
</script>

<template>
  <button
    data-writes
    class="copy"
    :class="{ copied: isCopied }"
    :title="say('copy.hint')"
    :aria-label="table && !isCopied ? say('copy.named', { table }) : undefined"
    aria-live="polite"
    @click="copyRows"
  >
    <AppIcon class="sign" :name="isCopied ? 'done' : 'copy'" />
    {{ say(isCopied ? 'copy.done' : 'copy.table') }}
  </button>
</template>

<style scoped>
.copy {
  display: inline-flex;
  flex: none;
  gap: 4px;
  align-items: baseline;
  padding: 3px 6px;
  border-radius: var(--control-radius);
  color: var(--muted);
  font-size: 12px;
  white-space: nowrap;
}

.copy:hover {
  background: var(--page);
  color: var(--ink);
}

.copy.copied {
  color: var(--done);
}

.sign {
  align-self: center;
}
</style>
