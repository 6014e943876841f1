<script setup lang="ts">
import AxisFields from '../../components/AxisFields.vue';
import type { Result } from '../../stores/analysis';
import { axes, componentCount, setAxes } from '../../stores/score-plot';
import ScoresColour from './ScoresColour.vue';

defineProps<{ result: Result }>();
</script>

<template>
  <AxisFields :axes="axes" :count="componentCount" @choose="setAxes" />
  <ScoresColour :result="result" />
</template>
