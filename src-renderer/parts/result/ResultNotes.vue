<script lang="ts">
import { ref } from 'vue';

/** The notes stay unfolded from one view to the next. */
const showsAll = ref(false);
</script>

<script setup lang="ts">
import { computed } from 'vue';
import { say } from '#shared/messages/say';
import { warningsFirst } from '#shared/table/note';
import { view } from '#renderer/app/view';
import LostNaming from '#renderer/parts/naming/LostNaming.vue';
import { useFitSession } from '#renderer/session/use-session';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';
import NoteItem from './NoteItem.vue';
import ShowInFile from './ShowInFile.vue';
import { useNotedLines } from './use-noted-lines';

// A view's headline, in the slot, and under it the warnings. The other notes are one click away.

/** More would push the charts out of sight. */
const WARNINGS_AT_FIRST = 2;

const { aims, choices, components, isStale } = useFitSession();
const { applyRemedy, notes: aboutFit } = useFitSession().notes;

// A tie comes and goes at every step of k, and here it would shake the charts. Reduce tells of it.
const notes = computed(() => [
  ...components.lostNamings.value,
  ...aims.notes.value.filter(({ code }) => code !== 'nearTie'),
  ...aboutFit.value,
]);
const sorted = computed(() => warningsFirst(notes.value));
const warnings = computed(() => sorted.value.filter(({ level }) => level === 'warning'));
const shown = computed(() =>
  showsAll.value ? sorted.value : warnings.value.slice(0, WARNINGS_AT_FIRST),
);
const folded = computed(() => ({
  warnings: Math.max(warnings.value.length - WARNINGS_AT_FIRST, 0),
  notes: notes.value.length - warnings.value.length,
}));

const { linesOf } = useNotedLines();

function compareWith(k: number) {
  [choices.pins.value, view.value] = [[components.k.value, k], 'compare'];
}
</script>

<template>
  <div v-if="$slots.default || notes.length > 0" class="result-notes">
    <div class="top">
      <div class="said"><slot /></div>
      <button
        v-if="folded.warnings + folded.notes > 0"
        class="button unfold"
        :class="{ urgent: folded.warnings > 0 }"
        :aria-expanded="showsAll"
        @click="showsAll = !showsAll"
      >
        <AppIcon v-if="folded.warnings > 0" name="warning" />
        {{ say('notes.folded', folded) }}
        <AppIcon name="down" class="arrow" />
      </button>
    </div>
    <ul v-if="shown.length > 0" tabindex="0" :aria-label="say('notes.list')" :aria-busy="isStale">
      <NoteItem
        v-for="(note, index) in shown"
        :key="index"
        :note="note"
        :stale="isStale"
        @remedy="applyRemedy"
      >
        <template v-if="note.level === 'warning' && linesOf(note).length > 0">
          <span v-if="note.remedy" aria-hidden="true"> · </span>
          <ShowInFile class="link" :lines="linesOf(note)" />
        </template>
        <template v-if="note.code === 'outcomeCost'">
          <button class="link" @click="choices.keep.value = { aim: 'outcome' }">
            {{ say('notes.useK', { k: Number(note.params.enoughK) }) }}
          </button>
          <span aria-hidden="true"> · </span>
          <button class="link" @click="compareWith(Number(note.params.enoughK))">
            {{ say('notes.compareTwo') }}
          </button>
        </template>
        <LostNaming v-if="note.code === 'namingLost'" :at="Number(note.params.naming)" />
      </NoteItem>
    </ul>
  </div>
</template>

<style scoped>
.result-notes {
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
}

.top {
  display: flex;
  gap: var(--gap);
  align-items: start;
}

.said {
  flex: 1;
  min-width: 0;
}

.unfold {
  padding: 0 6px 0 10px;
}

.urgent {
  background: var(--warning-wash);
  color: var(--warning);
}

[aria-expanded='true'] .arrow {
  rotate: 180deg;
}

ul {
  display: grid;
  gap: 4px;
  max-height: 28vh;
  overflow-y: auto;
}
</style>
