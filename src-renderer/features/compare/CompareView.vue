<script setup lang="ts">
import { nextTick, ref, useTemplateRef } from 'vue';
import { useFitSession } from '#renderer/session/use-session';
import { useLosses } from './losses/use-losses';
import { usePins } from './pins/pins';
import { useTab, TABS, type Tab } from './tabs';
import ChoiceCards from './ChoiceCards.vue';
import CompareHeadline from './CompareHeadline.vue';
import FeatureBand from './losses/FeatureBand.vue';
import LoadingCurvesBand from './components/LoadingCurvesBand.vue';
import LoadingsBand from './components/LoadingsBand.vue';
import LossMap from './losses/LossMap.vue';
import LossesBand from './losses/LossesBand.vue';
import PinCurves from './pins/PinCurves.vue';
import PinTabs from './pins/PinTabs.vue';
import ResultNotes from '#renderer/parts/result/ResultNotes.vue';
import ResultView from '#renderer/parts/result/ResultView.vue';
import RowBand from './row/RowBand.vue';
import ScoresBand from './components/ScoresBand.vue';
import { say } from '#shared/messages/say';

const { featureShape, isStale } = useFitSession();
const { wantsRotation } = useFitSession().components;
const { pins } = usePins();
const losses = useLosses();
const tab = useTab();

const sheet = useTemplateRef('sheet');
const hasChosenTab = ref(false);

async function choose(chosen: Tab) {
  [tab.value, hasChosenTab.value] = [chosen, true];
  await nextTick();
  sheet.value?.scrollIntoView({ block: 'nearest', behavior: 'smooth' });
}
</script>

<template>
  <ResultView v-slot="{ result }">
    <div class="stacked compare" :aria-busy="isStale">
      <ResultNotes><CompareHeadline :analysis="result.analysis" /></ResultNotes>
      <PinCurves :analysis="result.analysis" />
      <div v-if="pins.length > 0" ref="sheet" class="columns" :class="{ tall: hasChosenTab }">
        <PinTabs :max-k="result.analysis.spectrum.maxK" />
        <ChoiceCards :result="result" />
        <div class="view-tabs" role="group" :aria-label="say('compare.tabs')">
          <button
            v-for="each in TABS"
            :key="each"
            :aria-current="each === tab || undefined"
            @click="choose(each)"
          >
            {{ say(`compare.tab.${each}`) }}
          </button>
        </div>
        <ScoresBand v-if="tab === 'scores'" :result="result" />
        <LoadingCurvesBand
          v-else-if="tab === 'loadings' && featureShape.kind === 'series' && !wantsRotation"
          :axis="featureShape.axis"
        />
        <LoadingsBand v-else-if="tab === 'loadings'" />
        <LossesBand v-else-if="tab === 'losses'" :losses="losses" />
        <FeatureBand
          v-else-if="tab === 'feature'"
          :losses="losses"
          :total="result.analysis.rowsUsed"
        />
        <RowBand v-else-if="tab === 'row'" :result="result" :losses="losses" />
        <LossMap v-else :losses="losses" />
      </div>
    </div>
  </ResultView>
</template>

<style scoped>
.compare {
  gap: 8px;
  min-height: 100%;
  padding: 8px 16px 12px;
}

/* One sheet, so that each k reads as a column from top to bottom. */
.columns {
  display: flex;
  flex: 1;
  flex-direction: column;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}

/* A low window has no room for the curve too. Every tab fills it, so that the tabs stay put. */
@media (height < 760px) {
  .tall {
    min-height: calc(100vh - var(--header-height) - var(--status-height) - 16px);
  }
}

.view-tabs {
  flex-wrap: wrap;
  margin: 0;
  padding: 3px 6px;
  border-block: 1px solid var(--line);
  background: color-mix(in srgb, var(--page) 60%, var(--surface));
}

.view-tabs button {
  height: 26px;
  padding: 0 10px;
}

.columns > .card {
  flex: 1 0 auto;
  gap: 0;
  padding: 4px 14px;
  border: 0;
  background: none;
}

.columns > .card > :deep(.heading) {
  align-items: center;
  height: auto;
}

/* Charts take what the text leaves of the window's height. */
.columns > .card > :deep(.filling) {
  flex: 1;
  grid-auto-rows: minmax(var(--least-height, 200px), 1fr);
}

.columns > .card :deep(.cell) {
  padding-block: 4px 2px;
}

.columns > .card :deep(:is(.field, .segments)) {
  height: 24px;
  font-size: 12px;
}

/* Clear of the pins' headings, which stay at the top. */
.columns :deep(:is(section, .view-tabs) :is(button, input, select)) {
  scroll-margin-top: 46px;
}
</style>
