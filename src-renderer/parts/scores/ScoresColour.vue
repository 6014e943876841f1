<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import { say } from '#shared/messages/say';
import type { Colouring } from '#shared/protocol/colouring';
import { tellProblem } from '#renderer/app/notices';
import type { Result } from '#renderer/session/result';
import { useFitSession } from '#renderer/session/use-session';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';

/** A longer menu would be slow to build, and of no use to read. The rest are found by name. */
const MOST_OFFERED = 200;
const FIND = 'find';

/** `colouring` is what the chart shows, where that is not what the scores do. */
const { result, colouring = undefined } = defineProps<{ result: Result; colouring?: Colouring }>();
const { colour } = useFitSession().choices;
const { colourBy, shadeBy } = useFitSession().scorePlot;
const search = useTemplateRef('search');
const isFinding = ref(false);

type Kind = 'groups' | 'numbers';
const keyOf = (kind: Kind, column: number) => `${kind} ${column}`;
function parse(key: string) {
  const [kind, column] = key.split(' ');
  return { name: result.table.columns[Number(column)].name, as: kind as Kind };
}

const keys = computed(() => {
  const { labels, timeLabels } = result.analysis;
  return [
    labels.map((column) => keyOf(timeLabels.includes(column) ? 'numbers' : 'groups', column)),
    result.table.columns.flatMap(({ canBeFeature, content }, column) =>
      canBeFeature && content === 'numbers' ? [keyOf('numbers', column)] : [],
    ),
  ];
});
const chosen = computed(() => {
  const shown = colouring ?? { colourBy: colourBy.value, shadeBy: shadeBy.value };
  if (shown.shadeBy !== null) return keyOf('numbers', shown.shadeBy);
  return shown.colourBy === null ? null : keyOf('groups', shown.colourBy);
});
const options = computed(() => {
  const isCut = keys.value.some(({ length }) => length > MOST_OFFERED);
  const offered = keys.value.flatMap((some) => some.slice(0, MOST_OFFERED));
  return [...new Set([null, ...(isCut ? [FIND] : []), ...offered, chosen.value])];
});

function word(key: string | null) {
  if (key === null) return say('reduce.noColour');
  if (key === FIND) return say('reduce.findColumn');
  const { name, as } = parse(key);
  return say(as === 'groups' ? 'reduce.colourByLabel' : 'reduce.shadeByColumn', { name });
}

async function choose(key: string | null) {
  isFinding.value = key === FIND;
  if (key === null) colour.value = 'none';
  else if (key !== FIND) colour.value = parse(key);
  await nextTick();
  search.value?.focus();
}

function find(typed = '') {
  const wanted = typed.trim().toLowerCase();
  if (wanted === '') return;
  const all = keys.value.flat();
  const nameOf = (key: string) => parse(key).name.toLowerCase();
  const found =
    all.find((key) => nameOf(key) === wanted) ?? all.find((key) => nameOf(key).includes(wanted));
  if (found) void choose(found);
  else tellProblem(say('reduce.noSuchColumn', { typed }));
}
</script>

<template>
  <input
    v-if="isFinding"
    ref="search"
    class="field small colour"
    :placeholder="say('reduce.columnName')"
    :aria-label="say('reduce.columnName')"
    @keydown.enter="find(search?.value)"
    @keydown.esc="isFinding = false"
    @blur="isFinding = false"
  />
  <ChoiceField
    v-else
    class="small colour"
    :aria-label="say('reduce.colourBy')"
    :options="options"
    :value="chosen"
    :word="word"
    @choose="choose"
  />
</template>

<style scoped>
.colour {
  max-width: 170px;
}
</style>
