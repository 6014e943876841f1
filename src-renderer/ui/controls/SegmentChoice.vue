<script setup lang="ts" generic="Value extends string | number">
// A row of buttons, of which the one for `value` is pressed.
defineProps<{
  options: readonly Value[];
  value?: Value;
  word: (option: Value) => string;
  hint?: (option: Value) => string;
  isBarred?: (option: Value) => boolean;
}>();
const emit = defineEmits<{ choose: [option: Value] }>();
</script>

<template>
  <div class="segments" role="group">
    <button
      v-for="option in options"
      :key="option"
      :aria-pressed="option === value"
      :disabled="isBarred?.(option)"
      :title="hint?.(option)"
      @click="emit('choose', option)"
    >
      {{ word(option) }}
    </button>
  </div>
</template>
