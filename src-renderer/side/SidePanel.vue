<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { say } from '../../src-shared/messages/say';
import { notes } from '../stores/notes';
import ComponentControls from './ComponentControls.vue';
import NoteList from './NoteList.vue';
import NotesBelow from './NotesBelow.vue';
import PreparationControls from './PreparationControls.vue';
import RuleList from './RuleList.vue';

const noteList = useTemplateRef('noteList');
</script>

<template>
  <aside class="side" :aria-label="say('side.name')">
    <ComponentControls />
    <RuleList />
    <PreparationControls />
    <div v-if="notes.length > 0" ref="noteList" class="notes" tabindex="-1"><NoteList /></div>
    <NotesBelow :list="noteList" />
  </aside>
</template>

<style scoped>
.side {
  --section-gap: 16px;

  display: flex;
  flex-direction: column;
  gap: var(--section-gap);
  /* The scroll bar's room is always there, and serves as the right margin. */
  padding: 18px 4px 18px 16px;
  overflow-y: scroll;
  border-right: 1px solid var(--line);
  background: var(--surface);
}

@media (width < 960px) {
  .side {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
    gap: var(--section-gap) 24px;
    align-items: start;
    max-height: 400px;
    border-right: 0;
    border-bottom: 1px solid var(--line);
  }
}

.notes {
  outline: none;
}
</style>
