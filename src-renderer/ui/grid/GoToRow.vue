<script setup lang="ts">
import { say } from '#shared/messages/say';
import { parseCount } from '#renderer/ui/typing/typed';
import TypedField from '#renderer/ui/typing/TypedField.vue';

const emit = defineEmits<{ go: [row: number] }>();

function go(typed: string) {
  const row = parseCount(typed, 1);
  if (row !== null) emit('go', row - 1);
}
</script>

<template>
  <TypedField
    class="go"
    value=""
    inputmode="numeric"
    :placeholder="say('grid.goToRow')"
    :aria-label="say('grid.goToRow')"
    @commit="go"
  />
</template>

<style scoped>
.go {
  flex: none;
  width: 84px;
  height: 26px;
  font-size: 12px;
}
</style>
