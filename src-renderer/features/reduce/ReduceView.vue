<script setup lang="ts">
import { computed } from 'vue';
import { resultText, type Reason } from '#shared/charts/reduce/result-text';
import { useFitSession } from '#renderer/session/use-session';
import AxisFields from '#renderer/parts/scores/AxisFields.vue';
import KChart from './KChart.vue';
import OutcomeCard from './OutcomeCard.vue';
import PairPlot from '#renderer/parts/scores/PairPlot.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import ReducedTable from '#renderer/parts/reduced/ReducedTable.vue';
import ResultNotes from '#renderer/parts/result/ResultNotes.vue';
import ResultView from '#renderer/parts/result/ResultView.vue';
import ScoresColour from '#renderer/parts/scores/ScoresColour.vue';
import ScreeCard from './ScreeCard.vue';
import { say } from '#shared/messages/say';
import { sayNote } from '#shared/table/note';
import { errorFigure } from '#shared/charts/reduce/error-figure';

const { isStale, result, aims } = useFitSession();
const { isCompleting } = useFitSession().fit;
const { aim, isSettling, k, threshold } = useFitSession().components;

const reason = computed<Reason>(() => {
  if (isCompleting.value) return { isCompleting: true };
  if (!aim.value) return {};
  if (isSettling.value) return { isSettling: true };
  return aim.value === 'structure'
    ? { recommended: aims.recommended.value }
    : { outcome: aims.outcome.value };
});
const text = computed(
  () => result.value && resultText(result.value.analysis, k.value, threshold.value, reason.value),
);
const tie = computed(() => aims.notes.value.find(({ code }) => code === 'nearTie'));
</script>

<template>
  <ResultView
    v-slot="{
      result: {
        analysis: { spectrum, heldOut },
      },
    }"
  >
    <div v-if="result && text" class="stacked reduce" :aria-busy="isStale">
      <ResultNotes>
        <div class="result-sentence" aria-live="polite">
          <h1>{{ text.headline }}</h1>
          <p>
            {{ text.explanation }} <span v-if="tie" class="tie">{{ sayNote(tie) }}</span>
          </p>
        </div>
      </ResultNotes>
      <div class="curves">
        <ScreeCard :spectrum="spectrum" />
        <PanelCard
          :about="say('terms.error')"
          :title="say('figure.error.title')"
          :hint="spectrum.maxK > 1 ? say('reduce.dragHint') : undefined"
        >
          <KChart :figure="errorFigure(spectrum, k, threshold, heldOut)" :max-k="spectrum.maxK" />
        </PanelCard>
        <OutcomeCard v-if="!['none', 'failed'].includes(aims.outcomeState.value)" />
      </div>
      <div class="rows">
        <PanelCard :about="say('terms.scores')" :title="say('figure.scores.title')">
          <template #tools><AxisFields /><ScoresColour :result="result" /></template>
          <PairPlot />
        </PanelCard>
        <ReducedTable :result="result" />
      </div>
    </div>
  </ResultView>
</template>

<style scoped>
.reduce {
  min-height: 100%;
  padding: 14px 16px 16px;
}

.tie {
  color: var(--warning);
}

.curves,
.rows {
  display: grid;
  gap: var(--gap);
}

.curves {
  flex: 5 0 0;
  grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr));
  grid-auto-rows: minmax(240px, 1fr);
}

.rows {
  flex: 6 0 0;
  grid-template-columns: minmax(0, 39fr) minmax(0, 61fr);
  grid-auto-rows: minmax(300px, 1fr);
}

/* Of three charts in two columns, the last takes a row. */
@container (width < 956px) {
  .curves > :nth-child(3) {
    grid-column: 1 / -1;
  }
}

@container (width < 1060px) {
  .rows {
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max(320px, 100vh - 420px);
  }
}
</style>
