<script setup lang="ts">
import { ref, useId, watch } from 'vue';
import { say } from '#shared/messages/say';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';

/** Two columns that count only together, so nothing is chosen until both are. */
const { pair } = defineProps<{ captions: string[]; options: string[][]; pair?: string[] }>();
const emit = defineEmits<{ choose: [pair: [string, string]] }>();

const id = useId();
const draft = ref<(string | null)[]>([]);
watch(
  () => pair,
  () => (draft.value = [...(pair ?? [null, null])]),
  { immediate: true },
);

const withChosen = (names: string[], chosen: string | null) =>
  chosen !== null && names.includes(chosen) ? names : [chosen, ...names];

function choose(side: number, name: string | null) {
  draft.value[side] = name;
  const [first, second] = draft.value;
  if (first !== null && second !== null) emit('choose', [first, second]);
}
</script>

<template>
  <div v-for="(caption, side) in captions" :key="side" class="setting">
    <label :for="`${id}-${side}`">{{ caption }}</label>
    <ChoiceField
      :id="`${id}-${side}`"
      :options="withChosen(options[side], draft[side])"
      :value="draft[side]"
      :word="(name) => name ?? say('reshape.choose')"
      @choose="(name) => choose(side, name)"
    />
  </div>
</template>
