<script setup lang="ts">
import { say } from '#shared/messages/say';
import PairPlot from '#renderer/parts/scores/PairPlot.vue';
import ScoresControls from '#renderer/parts/scores/ScoresControls.vue';
import type { Result } from '#renderer/session/result';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';

defineProps<{ result: Result }>();
</script>

<template>
  <PanelCard :about="say('terms.scores')" :title="say('figure.scores.title')">
    <template #tools><ScoresControls :result="result" /></template>
    <PairPlot />
  </PanelCard>
</template>
