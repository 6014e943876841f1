<script setup lang="ts">
import { say } from '../../../src-shared/messages/say';
import PanelCard from '../../components/PanelCard.vue';
import PairPlot from '../../rows/PairPlot.vue';
import type { Result } from '../../stores/analysis';
import ScoresControls from './ScoresControls.vue';

defineProps<{ result: Result }>();
</script>

<template>
  <PanelCard :about="say('terms.scores')" :title="say('figure.scores.title')">
    <template #tools><ScoresControls :result="result" /></template>
    <PairPlot />
  </PanelCard>
</template>
