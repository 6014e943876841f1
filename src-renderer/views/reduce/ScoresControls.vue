<script setup lang="ts">
import AxisFields from '#renderer/components/AxisFields.vue';
import type { Result } from '#renderer/stores/analysis';
import { axes, componentCount, setAxes } from '#renderer/stores/score-plot';
import ScoresColour from './ScoresColour.vue';

defineProps<{ result: Result }>();
</script>

<template>
  <AxisFields :axes="axes" :count="componentCount" @choose="setAxes" />
  <ScoresColour :result="result" />
</template>
