<script setup lang="ts" generic="Item extends Omit<Source, 'id'> & { id: number | string }">
import type { Source } from '#shared/protocol/contract';

/** The slot holds what else can be done with an item. */
defineProps<{ title: string; sources: Item[]; compact?: boolean }>();
const emit = defineEmits<{ choose: [source: Item] }>();
</script>

<template>
  <section v-if="sources.length > 0" :aria-label="title">
    <h2 class="section-title">{{ title }}</h2>
    <ul>
      <li v-for="source in sources" :key="source.id">
        <button
          class="source"
          :title="compact ? source.detail : undefined"
          @click="emit('choose', source)"
        >
          <span class="name one-line">{{ source.name }}</span>
          <span :class="{ 'hint one-line': compact }">{{ source.detail }}</span>
          <span v-if="source.credit" class="hint">{{ source.credit }}</span>
        </button>
        <slot :source="source" />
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

li {
  display: flex;
  align-items: center;
}

.source {
  display: grid;
  flex: 1;
  gap: 1px;
  min-width: 0;
  padding: 8px 12px;
  border-radius: var(--control-radius);
  text-align: left;
}

.source:hover {
  background: var(--accent-wash);
}

.name {
  color: var(--accent);
  font-weight: 600;
}
</style>
