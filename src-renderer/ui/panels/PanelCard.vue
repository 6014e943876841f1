<script setup lang="ts">
import TermTip from '#renderer/ui/controls/TermTip.vue';

/** `about` explains the term in the title. */
defineProps<{ title: string; hint?: string; about?: string }>();
</script>

<template>
  <section class="card" :aria-label="title">
    <div class="heading">
      <div class="name">
        <h2 class="one-line">{{ title }}</h2>
        <TermTip v-if="about" :term="title" :text="about" />
      </div>
      <p v-if="hint" class="hint" :title="hint">{{ hint }}</p>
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

.name {
  display: flex;
  flex: none;
  gap: 2px;
  align-items: baseline;
  max-width: 100%;
  margin-right: auto;
}

h2 {
  font-size: 13px;
  font-weight: 600;
  line-height: 28px;
}

/* Where the tools leave it little room, a hint takes a second line before it is cut short. */
.heading > .hint {
  display: -webkit-box;
  align-self: center;
  overflow: hidden;
  line-height: 14px;
  text-align: right;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

@media (width < 1000px) {
  .heading {
    flex-wrap: wrap;
    row-gap: 2px;
    justify-content: end;
    height: auto;
  }

  .heading > .hint {
    flex: 1 1 110px;
    -webkit-line-clamp: none;
  }
}
</style>
