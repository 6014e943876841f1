<script setup lang="ts">
import { computed } from 'vue';
import { outcomeFigure, outcomeSample } from '#shared/charts/reduce/outcome-figure';
import { joinSentences, say } from '#shared/messages/say';
import { useFitSession } from '#renderer/session/use-session';
import KChart from './KChart.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import PlotMessage from '#renderer/ui/panels/PlotMessage.vue';

const { k } = useFitSession().components;
const { outcome, outcomeState } = useFitSession().aims;

const figure = computed(() => outcome.value && outcomeFigure(outcome.value, k.value));
const about = computed(() =>
  joinSentences([say('terms.outcome'), ...(figure.value?.captions ?? [])]),
);
</script>

<template>
  <PanelCard
    :about="about"
    :title="figure?.title ?? say('reduce.outcome')"
    :hint="outcomeSample(outcome)"
  >
    <KChart v-if="outcome && figure" :figure="figure" :max-k="outcome.scores.length" />
    <PlotMessage
      v-else
      :waiting="outcomeState === 'working'"
      :text="say(outcomeState === 'stopped' ? 'reduce.outcome.stopped' : 'reduce.outcome.working')"
    />
  </PanelCard>
</template>
