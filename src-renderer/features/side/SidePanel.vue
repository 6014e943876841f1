<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import { say } from '#shared/messages/say';
import NoteList from '#renderer/parts/result/NoteList.vue';
import { useFitSession } from '#renderer/session/use-session';
import FoldingPanel from '#renderer/ui/panels/FoldingPanel.vue';
import ComponentControls from './ComponentControls.vue';
import NotesBelow from './NotesBelow.vue';
import PreparationControls from './PreparationControls.vue';
import RuleList from './RuleList.vue';

const { isStale } = useFitSession();
const { applyRemedy, notes } = useFitSession().notes;

const warningCount = computed(() => notes.value.filter(({ level }) => level === 'warning').length);
const noteList = useTemplateRef('noteList');
</script>

<template>
  <FoldingPanel :name="say('side.name')" :warnings="warningCount">
    <template #bar><ComponentControls /></template>
    <RuleList />
    <PreparationControls />
    <div v-if="notes.length > 0" ref="noteList" class="notes" tabindex="-1">
      <NoteList :notes="notes" :stale="isStale" @remedy="applyRemedy" />
    </div>
    <NotesBelow :list="noteList" :count="notes.length" :warnings="warningCount" />
  </FoldingPanel>
</template>

<style scoped>
.notes {
  outline-offset: 3px;
}
</style>
