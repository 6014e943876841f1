<script setup lang="ts">
import { say } from '#shared/messages/say';
import PanelCard from '#renderer/components/PanelCard.vue';
import PairPlot from '#renderer/rows/PairPlot.vue';
import type { Result } from '#renderer/stores/analysis';
import ScoresControls from './ScoresControls.vue';

defineProps<{ result: Result }>();
</script>

<template>
  <PanelCard :about="say('terms.scores')" :title="say('figure.scores.title')">
    <template #tools><ScoresControls :result="result" /></template>
    <PairPlot />
  </PanelCard>
</template>
