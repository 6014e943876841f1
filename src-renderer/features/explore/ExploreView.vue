<script setup lang="ts">
import type { Component } from 'vue';
import { say } from '#shared/messages/say';
import { section, SECTIONS, type Section } from '#renderer/app/view';
import ResultNotes from '#renderer/parts/result/ResultNotes.vue';
import ResultView from '#renderer/parts/result/ResultView.vue';
import { useSession } from '#renderer/session/use-session';
import SegmentChoice from '#renderer/ui/controls/SegmentChoice.vue';
import FeaturesSection from './features/FeaturesSection.vue';
import LabelsSection from './labels/LabelsSection.vue';
import MeaningSection from './meaning/MeaningSection.vue';
import OutliersSection from './outliers/OutliersSection.vue';
import LoadingsSection from './publish/LoadingsSection.vue';
import RankingSection from './publish/RankingSection.vue';
import RowsSection from './rows/RowsSection.vue';

const { isStale } = useSession();

const BODIES: Record<Section, Component> = {
  meaning: MeaningSection,
  table: LoadingsSection,
  features: FeaturesSection,
  rows: RowsSection,
  ranking: RankingSection,
  labels: LabelsSection,
  outliers: OutliersSection,
};
</script>

<template>
  <ResultView v-slot="{ result }">
    <div class="stacked explore" :aria-busy="isStale">
      <ResultNotes
        ><div class="heading">
          <h1 class="headline">{{ say(`explore.${section}.question`) }}</h1>
          <SegmentChoice
            :aria-label="say('explore.sections')"
            :options="SECTIONS"
            :value="section"
            :word="(each) => say(`explore.${each}`)"
            @choose="section = $event"
          /></div
      ></ResultNotes>
      <component :is="BODIES[section]" class="section" :result="result" />
    </div>
  </ResultView>
</template>

<style scoped>
.explore {
  gap: 10px;
  min-height: 100%;
  padding: 14px 16px 16px;
}

.heading {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 16px;
  align-items: center;
  justify-content: space-between;
}

/* Wider than any of the questions, so that the sections stay put from one to the next. */
.headline {
  flex: 1 1 400px;
  line-height: 32px;
}

/* On a line of their own they may reach under the button of the notes. */
.segments {
  flex: none;
  flex-wrap: wrap;
  max-width: calc(100cqw - 32px);
}

.segments > :deep(button) {
  padding: 0 12px;
}

.section {
  flex: 1;
}
</style>
