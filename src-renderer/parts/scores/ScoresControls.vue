<script setup lang="ts">
import type { Result } from '#renderer/session/result';
import AxisFields from './AxisFields.vue';
import ScoresColour from './ScoresColour.vue';

defineProps<{ result: Result }>();
</script>

<template>
  <AxisFields />
  <ScoresColour :result="result" />
</template>
