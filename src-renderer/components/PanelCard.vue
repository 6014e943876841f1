<script setup lang="ts">
defineProps<{ title: string; hint?: string }>();
</script>

<template>
  <section class="card" :aria-label="title">
    <div class="heading">
      <h2>{{ title }}</h2>
      <p v-if="hint" class="hint one-line" :title="hint">{{ hint }}</p>
      <slot name="tools" />
    </div>
    <slot />
  </section>
</template>

<style scoped>
.card {
  display: flex;
  flex-direction: column;
  gap: 6px;
  min-width: 0;
  min-height: 0;
  padding: 8px 14px 10px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}

.heading {
  display: flex;
  flex: none;
  gap: 6px;
  align-items: baseline;
  height: 28px;
}

h2 {
  margin-right: auto;
  padding-right: 6px;
  font-size: 13px;
  font-weight: 600;
  line-height: 28px;
  white-space: nowrap;
}
</style>
