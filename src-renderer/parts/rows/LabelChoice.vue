<script setup lang="ts">
import { computed } from 'vue';
import { say } from '#shared/messages/say';
import { useSession } from '#renderer/session/use-session';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';
import { useOrderLabel } from './use-ordering';
import { useWrittenLabel } from './use-row-names';

const MOST_LABELS = 200;

/** Chooses a label, or the row's number, to name the points by or to put them in order by. */
const { purpose } = defineProps<{ purpose: 'naming' | 'orderBy' }>();
const { result, choices } = useSession();
const isNaming = purpose === 'naming';
const choice = choices.figures[purpose];
const label = isNaming ? useWrittenLabel() : useOrderLabel();

/** A label goes by its column's index. */
const options = computed(() => [
  ...(isNaming ? [null] : []),
  'number',
  ...(result.value?.analysis.labels ?? []).slice(0, MOST_LABELS).map(String),
]);
const chosen = computed(
  () => label.value?.toString() ?? (isNaming && choice.value !== 'number' ? null : 'number'),
);
const nameOf = (option: string) => result.value?.table.columns[Number(option)].name ?? '';

function word(option: string | null) {
  if (option === null) return say('rows.naming.none');
  if (option === 'number') return say(`rows.${purpose}.number`);
  return say(`rows.${purpose}.label`, { name: nameOf(option) });
}

function choose(option: string | null) {
  choice.value = option === null || option === 'number' ? option : { label: nameOf(option) };
}
</script>

<template>
  <ChoiceField
    class="small choice"
    :aria-label="say(`rows.${purpose}`)"
    :options="options"
    :value="chosen"
    :word="word"
    @choose="choose"
  />
</template>

<style scoped>
.choice {
  max-width: 150px;
}
</style>
