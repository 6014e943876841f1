<script setup lang="ts">
import type { Result } from '#renderer/session/fit';
import { axes, componentCount, setAxes } from '#renderer/session/score-plot';
import AxisFields from './AxisFields.vue';
import ScoresColour from './ScoresColour.vue';

defineProps<{ result: Result }>();
</script>

<template>
  <AxisFields :axes="axes" :count="componentCount" @choose="setAxes" />
  <ScoresColour :result="result" />
</template>
