<script setup lang="ts">
import type { Source } from '../../src-shared/contract';
import { openSource } from '../stores/opening';

defineProps<{ title: string; sources: Source[]; compact?: boolean }>();
</script>

<template>
  <section v-if="sources.length > 0" :aria-label="title">
    <h2 class="section-title">{{ title }}</h2>
    <ul>
      <li v-for="source in sources" :key="source.id">
        <button :title="compact ? source.detail : undefined" @click="openSource(source)">
          <span class="name one-line">{{ source.name }}</span>
          <span :class="{ 'hint one-line': compact }">{{ source.detail }}</span>
          <span v-if="source.credit" class="hint">{{ source.credit }}</span>
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  margin-top: 8px;
  padding: 4px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}

button {
  display: grid;
  gap: 1px;
  width: 100%;
  padding: 8px 12px;
  border-radius: var(--control-radius);
  text-align: left;
}

button:hover {
  background: var(--accent-wash);
}

.name {
  color: var(--accent);
  font-weight: 600;
}
</style>
