<script setup lang="ts">
export interface Action {
  label: string;
  run: () => void;
}

/** A menu that does something and then shows its name again. A group without a label is bare. */
const { groups } = defineProps<{ name: string; groups: { label?: string; actions: Action[] }[] }>();

function onChange(event: Event) {
  const select = event.target as HTMLSelectElement;
  const action = groups.flatMap(({ actions }) => actions)[select.selectedIndex - 1];
  select.selectedIndex = 0;
  action.run();
}

/** On a closed menu an arrow would run the first action unseen, again and again. */
function onArrow(event: KeyboardEvent) {
  const select = event.target as HTMLSelectElement;
  if (event.altKey) return;
  event.preventDefault();
  if ('showPicker' in select) select.showPicker();
}
</script>

<template>
  <select
    class="field"
    :aria-label="name"
    :disabled="groups.every(({ actions }) => actions.length === 0)"
    @change="onChange"
    @keydown.down="onArrow"
  >
    <option hidden selected>{{ name }}</option>
    <template v-for="({ label, actions }, at) in groups" :key="at">
      <optgroup v-if="label && actions.length > 0" :label="label">
        <option v-for="(action, index) in actions" :key="index">{{ action.label }}</option>
      </optgroup>
      <option v-for="(action, index) in actions" v-else :key="index">{{ action.label }}</option>
    </template>
  </select>
</template>
