<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue';
import {
  sayTrialCaveats,
  trialOutcomeFigure,
  trialScreeFigure,
} from '#shared/charts/prepare/trial-figures';
import { DEFAULT_VARIANCE } from '#shared/decompose/settings';
import { say } from '#shared/messages/say';
import OutcomeMenu from '#renderer/parts/outcome/OutcomeMenu.vue';
import { useFitSession } from '#renderer/session/use-session';
import FigureChart from '#renderer/ui/figure/FigureChart.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import TrialsTable from './TrialsTable.vue';
import { useTrials } from './use-trials';

const { threshold } = useFitSession().components;
const { trials, isFull, isStopped, isWaiting, pin } = useTrials();

const variance = computed(() => threshold.value ?? DEFAULT_VARIANCE);
const done = computed(() =>
  trials.value.flatMap(({ tried, ...named }) =>
    tried?.ok ? { ...named, trial: tried.value } : [],
  ),
);
const figures = computed(() =>
  [trialScreeFigure(done.value, variance.value), trialOutcomeFigure(done.value)].filter(
    (figure) => figure !== null,
  ),
);
const isPinned = computed(() => trials.value.some(({ slot, isInUse }) => isInUse && slot !== null));
const canPin = computed(() => !isPinned.value && !isFull.value);
const hint = computed(() => {
  if (trials.value.length === 0) return say('trials.lead');
  return isFull.value && !isPinned.value ? say('trials.full') : undefined;
});

const band = useTemplateRef<{ $el: HTMLElement }>('band');

async function pinAndShow() {
  if (!canPin.value) return;
  pin();
  await nextTick();
  band.value?.$el.scrollIntoView({ block: 'nearest' });
}
</script>

<template>
  <PanelCard ref="band" class="trials" :title="say('trials.title')" :hint="hint">
    <template #tools>
      <button
        v-if="isWaiting"
        class="link after-a-moment"
        :aria-label="say(isStopped ? 'trials.resume' : 'trials.cancel')"
        @click="isStopped = !isStopped"
      >
        {{ say(isStopped ? 'rules.resume' : 'rules.cancel') }}
      </button>
      <label v-if="trials.length > 0" class="captioned">
        <span class="hint">{{ say('trials.predict') }}</span>
        <OutcomeMenu class="small" />
      </label>
      <!-- Not disabled, so that it keeps the focus once it has been pressed. -->
      <button class="button" :aria-disabled="!canPin" @click="pinAndShow">
        {{ say('trials.pin') }}
      </button>
    </template>
    <template v-if="trials.length > 0">
      <TrialsTable :variance="variance" />
      <p class="hint">{{ sayTrialCaveats(done.map(({ trial }) => trial)) }}</p>
      <div class="curves">
        <div v-for="(figure, at) in figures" :key="at">
          <h3 class="one-line">{{ figure.title }}</h3>
          <FigureChart :figure="figure" />
        </div>
      </div>
    </template>
  </PanelCard>
</template>

<style scoped>
.trials {
  flex: none;
  padding-bottom: 8px;
}

.captioned,
.button {
  align-items: center;
  align-self: center;
  margin-left: 8px;
}

.captioned select {
  max-width: 170px;
}

.button {
  height: 26px;
}

.button[aria-disabled='true'] {
  color: var(--muted);
  cursor: default;
}

.curves {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));
  grid-auto-rows: 230px;
  gap: 4px 28px;
  min-height: 230px;
}

.curves > div {
  display: flex;
  flex-direction: column;
  min-width: 0;
}

h3 {
  flex: none;
  font-size: 12px;
  font-weight: 600;
}
</style>
