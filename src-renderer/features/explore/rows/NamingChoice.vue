<script setup lang="ts">
import { computed } from 'vue';
import { say } from '#shared/messages/say';
import { useWrittenLabel } from '#renderer/parts/rows/use-row-names';
import type { Result } from '#renderer/session/result';
import { useSession } from '#renderer/session/use-session';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';

const MOST_LABELS = 200;

const { result } = defineProps<{ result: Result }>();
const { naming } = useSession().choices.figures;

const writtenLabel = useWrittenLabel();

/** A label goes by its column's index. */
const options = computed(() => [
  null,
  'number',
  ...result.analysis.labels.slice(0, MOST_LABELS).map(String),
]);
const chosen = computed(() =>
  naming.value === 'number' ? 'number' : (writtenLabel.value?.toString() ?? null),
);
const nameOf = (option: string) => result.table.columns[Number(option)].name;

function word(option: string | null) {
  if (option === null || option === 'number') return say(`rows.naming.${option ?? 'none'}`);
  return say('rows.naming.label', { name: nameOf(option) });
}

function choose(option: string | null) {
  naming.value = option === null || option === 'number' ? option : { label: nameOf(option) };
}
</script>

<template>
  <ChoiceField
    class="small naming"
    :aria-label="say('rows.naming')"
    :options="options"
    :value="chosen"
    :word="word"
    @choose="choose"
  />
</template>

<style scoped>
.naming {
  max-width: 150px;
}
</style>
