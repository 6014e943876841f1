<script setup lang="ts">
import { computed, ref } from 'vue';
import { say } from '#shared/messages/say';
import { warningsFirst, type Note, type Remedy } from '#shared/table/note';
import SideSection from '#renderer/ui/panels/SideSection.vue';
import NoteItem from './NoteItem.vue';

const SHOWN_AT_FIRST = 5;

const { notes } = defineProps<{ notes: Note[]; stale: boolean }>();
const emit = defineEmits<{ remedy: [remedy: Remedy] }>();

const sorted = computed(() => warningsFirst(notes));
const showsAll = ref(false);
/** No warning is ever folded away. */
const essential = computed(() =>
  sorted.value.filter((note, index) => index < SHOWN_AT_FIRST || note.level === 'warning'),
);
const foldedCount = computed(() => notes.length - essential.value.length);
</script>

<template>
  <SideSection v-if="notes.length > 0" :title="say('side.notes', { count: notes.length })">
    <ul :aria-busy="stale">
      <NoteItem
        v-for="(note, index) in showsAll ? sorted : essential"
        :key="index"
        :note="note"
        :stale="stale"
        @remedy="emit('remedy', $event)"
      />
    </ul>
    <button v-if="foldedCount > 0" class="link" @click="showsAll = !showsAll">
      {{ showsAll ? say('side.fewerNotes') : say('side.moreNotes', { count: foldedCount }) }}
    </button>
  </SideSection>
</template>

<style scoped>
ul {
  display: grid;
  gap: 6px;
  font-size: 12px;
}
</style>
