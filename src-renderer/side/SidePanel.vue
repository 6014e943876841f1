<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { say } from '../../src-shared/messages/say';
import { isStale } from '../stores/analysis';
import { applyRemedy, notes } from '../stores/notes';
import ComponentControls from './ComponentControls.vue';
import NoteList from './NoteList.vue';
import NotesBelow from './NotesBelow.vue';
import PreparationControls from './PreparationControls.vue';
import RuleList from './RuleList.vue';

const noteList = useTemplateRef('noteList');
</script>

<template>
  <aside class="side-panel" :aria-label="say('side.name')">
    <ComponentControls />
    <RuleList />
    <PreparationControls />
    <div v-if="notes.length > 0" ref="noteList" class="notes" tabindex="-1">
      <NoteList :notes="notes" :stale="isStale" @remedy="applyRemedy" />
    </div>
    <NotesBelow :list="noteList" />
  </aside>
</template>

<style scoped>
.notes {
  outline: none;
}
</style>
