<script setup lang="ts">
import { computed, reactive } from 'vue';
import { isCrossLoading, loadingsTables } from '#shared/charts/printed/loadings-tables';
import { say } from '#shared/messages/say';
import { readCutOff, type Room } from '#shared/output/sorted-loadings';
import AnswerFrame from '#renderer/features/explore/common/AnswerFrame.vue';
import type { Result } from '#renderer/session/result';
import { useComplaint } from '#renderer/session/use-complaint';
import { useAnswer, useFitSession } from '#renderer/session/use-session';
import TypedField from '#renderer/ui/typing/TypedField.vue';
import PrintedCard from './PrintedCard.vue';

const ROOM: Room = { features: 300, components: 30 };

defineProps<{ result: Result }>();
const { cutOff } = useFitSession().choices;
const { reduction } = useFitSession().components;
const complaint = useComplaint();

// The cut-off is left out, so that changing it asks for nothing.
const answer = reactive(
  useAnswer('sortedLoadings', () => {
    const { k, rotation, namings } = reduction.value;
    return { k, rotation, namings, room: ROOM };
  }),
);
const loadings = computed(() => answer.answered?.value);
const tables = computed(() => (loadings.value ? loadingsTables(loadings.value, cutOff.value) : []));

/** Only of a table that is whole, and has something hidden. */
const summary = computed(() => {
  if (!loadings.value || cutOff.value === 0) return '';
  const { features, components, all } = loadings.value;
  if (features.length < all.features || components.length < all.components) return '';
  return say('printed.summary', {
    cross: features.filter((feature) => isCrossLoading(feature, cutOff.value)).length,
    weak: features.filter(({ pattern, home }) => Math.abs(pattern[home]) < cutOff.value).length,
  });
});

function setCutOff(typed: string) {
  const value = readCutOff(typed);
  complaint.value = value === null ? say('printed.cutOff.refused') : '';
  cutOff.value = value ?? cutOff.value;
}
</script>

<template>
  <div class="loadings">
    <div class="tools">
      <label>
        {{ say('printed.cutOff') }}
        <TypedField :value="cutOff" inputmode="decimal" @commit="setCutOff" />
      </label>
      <p v-if="complaint" class="complaint" role="alert">{{ complaint }}</p>
      <p v-else :aria-busy="answer.isPending">{{ summary }}</p>
    </div>
    <AnswerFrame :answer="answer">
      <div class="tables">
        <PrintedCard v-for="(table, at) in tables" :key="at" :table="table" />
      </div>
    </AnswerFrame>
  </div>
</template>

<style scoped>
.loadings {
  display: flex;
  flex-direction: column;
  gap: 10px;
}

.tools,
label {
  display: flex;
  flex-wrap: wrap;
  gap: 6px 16px;
  align-items: center;
}

label {
  gap: 8px;
}

.field {
  width: 64px;
}

.tables {
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap);
  align-items: start;
}

.tables > * {
  flex: 1 1 540px;
}

.tables > :first-child {
  flex-basis: 100%;
}

/* A few columns that are spread over the page are hard to read across. */
.tables > :only-child {
  flex: 0 1 min-content;
  min-width: min(100%, 620px);
}
</style>
