<script setup lang="ts">
import { computed, ref } from 'vue';
import { say } from '#shared/messages/say';
import { sayRemedy, warningsFirst, type Note, type Remedy } from '#shared/table/note';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';
import SideSection from '#renderer/ui/panels/SideSection.vue';
import { noteParts } from './note-parts';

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
      <li v-for="(note, index) in showsAll ? sorted : essential" :key="index" :class="note.level">
        <span
          v-if="note.level === 'warning'"
          class="sign"
          role="img"
          :aria-label="say('side.warning')"
        >
          <AppIcon name="warning" />
        </span>
        <div>
          <p>
            <span
              v-for="({ text, isName }, part) in noteParts(note)"
              :key="part"
              :class="{ name: isName }"
              v-text="text"
            />
          </p>
          <button
            v-if="note.remedy"
            class="link"
            :disabled="stale"
            @click="emit('remedy', note.remedy)"
          >
            {{ sayRemedy(note.remedy) }}
          </button>
        </div>
      </li>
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
}

li {
  display: flex;
  gap: 7px;
  padding: 8px 10px;
  border-radius: 8px;
  background: var(--page);
  font-size: 12px;
  overflow-wrap: anywhere;
}

.warning {
  background: var(--warning-wash);
}

.name {
  font-weight: 600;
}

.sign {
  margin-top: 1px;
  color: var(--warning);
}

li .link {
  margin-top: 3px;
}
</style>
