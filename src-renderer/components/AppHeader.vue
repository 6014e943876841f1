<script setup lang="ts">
import { computed } from 'vue';
import type { Source } from '../../src-shared/contract';
import { say } from '../../src-shared/messages/say';
import { featureCount, roleCounts } from '../stores/analysis';
import { chooseFile } from '../stores/opening';
import { table } from '../stores/table';
import { view, VIEWS } from '../stores/view';
import AppIcon from './AppIcon.vue';
import ExportButtons from './ExportButtons.vue';

defineProps<{ source: Source }>();

const shape = computed(() =>
  table.value
    ? say('header.shape', {
        rows: table.value.rows,
        features: featureCount.value,
        labels: roleCounts.value.label,
      })
    : say('header.unread'),
);
</script>

<template>
  <header class="header">
    <div class="file">
      <button
        class="home"
        :aria-label="say('header.start')"
        :title="say('header.start')"
        @click="view = 'start'"
      >
        <AppIcon name="scree" />
      </button>
      <div class="one-line">
        <p class="name one-line" :title="`${source.name}\n${source.detail}`">{{ source.name }}</p>
        <p class="shape hint one-line" :title="shape">{{ shape }}</p>
      </div>
    </div>
    <nav :aria-label="say('header.views')">
      <button
        v-for="each in VIEWS"
        :key="each"
        :aria-current="view === each ? 'page' : undefined"
        @click="view = each"
      >
        {{ say(`header.view.${each}`) }}
      </button>
    </nav>
    <button class="button" @click="chooseFile">{{ say('header.open') }}</button>
    <ExportButtons />
  </header>
</template>

<style scoped>
.header {
  display: flex;
  gap: 8px;
  align-items: center;
  height: 52px;
  padding-right: 16px;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}

.file {
  display: flex;
  flex: none;
  gap: 9px;
  align-items: center;
  width: calc(var(--side-width) + 8px);
  padding-left: 16px;
}

.home {
  display: flex;
  padding: 6px;
  border-radius: 8px;
  background: var(--accent-wash);
  color: var(--accent);
  font-size: 15px;
}

.name {
  font-weight: 600;
}

.shape {
  font-size: 11.5px;
}

nav {
  display: flex;
  flex: 1;
  gap: 2px;
}

nav button {
  height: 32px;
  padding: 0 14px;
  border-radius: var(--control-radius);
  color: var(--muted);
  font-weight: 500;
}

nav button:hover {
  color: var(--ink);
}

nav button[aria-current] {
  background: var(--accent-wash);
  color: var(--accent);
}
</style>
