<script setup lang="ts">
// Stands where a chart is on its way, or says why none will come.
import type { Problem } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import { sayProblem } from '#shared/messages/problem';

defineProps<{ problem?: Problem | null }>();
</script>

<template>
  <p v-if="problem" class="centred complaint">{{ sayProblem(problem) }}</p>
  <p v-else class="centred hint after-a-moment">{{ say('compare.waiting') }}</p>
</template>

<style scoped>
p {
  padding: 14px;
}
</style>
