<script setup lang="ts">
import { say } from '#shared/messages/say';
import { view } from '#renderer/app/view';
import { seekNext } from '#renderer/parts/reading/sought-line';

defineProps<{ lines: number[] }>();
</script>

<template>
  <button v-if="lines.length > 0" @click="((view = 'data'), seekNext(lines))">
    {{ say('data.showInFile') }}
  </button>
</template>
