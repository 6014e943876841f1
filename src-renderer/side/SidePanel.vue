<script setup lang="ts">
import { say } from '../../src-shared/messages/say';
import ComponentControls from './ComponentControls.vue';
import NoteList from './NoteList.vue';
import PreparationControls from './PreparationControls.vue';
import RuleList from './RuleList.vue';
</script>

<template>
  <aside class="side" :aria-label="say('side.name')">
    <ComponentControls />
    <RuleList />
    <PreparationControls />
    <NoteList />
  </aside>
</template>

<style scoped>
.side {
  display: flex;
  flex-direction: column;
  gap: 16px;
  /* The scroll bar's room is always there, and serves as the right margin. */
  padding: 18px 4px 18px 16px;
  overflow-y: scroll;
  border-right: 1px solid var(--line);
  background: var(--surface);
}
</style>
