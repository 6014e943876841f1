<script setup lang="ts">
import type { Component } from 'vue';
import { say } from '#shared/messages/say';
import ResultView from '#renderer/components/ResultView.vue';
import { isStale } from '#renderer/stores/analysis';
import { section, SECTIONS, type Section } from '#renderer/stores/view';
import FeaturesSection from './explore/FeaturesSection.vue';
import MeaningSection from './explore/MeaningSection.vue';
import OutliersSection from './explore/OutliersSection.vue';
import RowsSection from './explore/RowsSection.vue';

const COMPONENTS: Record<Section, Component> = {
  meaning: MeaningSection,
  features: FeaturesSection,
  rows: RowsSection,
  outliers: OutliersSection,
};
</script>

<template>
  <ResultView v-slot="{ result }">
    <div class="explore" :aria-busy="isStale">
      <div class="heading">
        <h1>{{ say(`explore.${section}.question`) }}</h1>
        <div class="segments" role="group" :aria-label="say('explore.sections')">
          <button
            v-for="each in SECTIONS"
            :key="each"
            :aria-pressed="each === section"
            @click="section = each"
          >
            {{ say(`explore.${each}`) }}
          </button>
        </div>
      </div>
      <component :is="COMPONENTS[section]" class="section" :result="result" />
    </div>
  </ResultView>
</template>

<style scoped>
.explore {
  display: flex;
  flex-direction: column;
  gap: 10px;
  min-height: 100%;
  padding: 14px 16px 16px;
}

.heading {
  display: flex;
  flex-wrap: wrap;
  gap: 6px 16px;
  align-items: center;
  justify-content: space-between;
}

h1 {
  font-size: 19px;
  font-weight: 600;
  letter-spacing: -0.01em;
}

.segments > button {
  padding: 0 12px;
}

.section {
  flex: 1;
}
</style>
