<script setup lang="ts" generic="Value extends string | null">
const { options, isBarred = () => false } = defineProps<{
  options: readonly Value[];
  value: Value;
  word: (option: Value) => string;
  isBarred?: (option: Value) => boolean;
}>();
const emit = defineEmits<{ choose: [option: Value] }>();

function onChange(event: Event) {
  emit('choose', options[(event.target as HTMLSelectElement).selectedIndex]);
}
</script>

<template>
  <select class="field" :value="options.indexOf(value)" @change="onChange">
    <option
      v-for="(option, index) in options"
      :key="index"
      :value="index"
      :disabled="isBarred(option)"
    >
      {{ word(option) }}
    </option>
  </select>
</template>
