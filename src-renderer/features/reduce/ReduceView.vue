<script setup lang="ts">
import { computed } from 'vue';
import { errorFigure } from '#shared/charts/reduce/error-figure';
import { resultText } from '#shared/charts/reduce/result-text';
import { varianceFigure } from '#shared/charts/reduce/variance-figure';
import { say } from '#shared/messages/say';
import ReducedTable from '#renderer/parts/reduced/ReducedTable.vue';
import ResultNotes from '#renderer/parts/result/ResultNotes.vue';
import ResultView from '#renderer/parts/result/ResultView.vue';
import AxisFields from '#renderer/parts/scores/AxisFields.vue';
import PairPlot from '#renderer/parts/scores/PairPlot.vue';
import ScoresColour from '#renderer/parts/scores/ScoresColour.vue';
import { useSession } from '#renderer/session/use-session';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import EigenvalueTable from './EigenvalueTable.vue';
import KChart from './KChart.vue';

const { isStale, result } = useSession();
const { k, threshold } = useSession().components;

const spectrum = computed(() => result.value?.analysis.spectrum);
const text = computed(
  () => result.value && resultText(result.value.analysis, k.value, threshold.value),
);
</script>

<template>
  <ResultView>
    <div v-if="result && spectrum && text" class="panels" :aria-busy="isStale">
      <ResultNotes class="across"
        ><div class="result-sentence" aria-live="polite">
          <h1>{{ text.headline }}</h1>
          <p>{{ text.explanation }}</p>
        </div></ResultNotes
      >
      <KChart
        class="variance"
        :about="say('terms.variance')"
        :figure="varianceFigure(spectrum, k, threshold)"
        :max-k="spectrum.maxK"
      />
      <KChart
        class="error"
        :about="say('terms.error')"
        :figure="errorFigure(spectrum, k, threshold, result.analysis.heldOut)"
        :max-k="spectrum.maxK"
      />
      <EigenvalueTable class="eigenvalues" :spectrum="spectrum" />
      <PanelCard class="scores" :about="say('terms.scores')" :title="say('figure.scores.title')">
        <template #tools><AxisFields /><ScoresColour :result="result" /></template>
        <PairPlot />
      </PanelCard>
      <ReducedTable class="table" :result="result" />
    </div>
  </ResultView>
</template>

<style scoped>
.panels {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  grid-template-rows: auto minmax(250px, 5fr) minmax(290px, 7fr);
  gap: var(--gap);
  min-height: 100%;
  padding: 14px 16px 16px;
}

.variance,
.error,
.eigenvalues {
  grid-column: span 2;
}

.scores,
.table {
  grid-column: span 3;
}

@container (width < 1060px) {
  .panels {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    grid-template-rows: auto 230px max(300px, 100vh - 420px) 320px;
  }

  .variance,
  .error,
  .eigenvalues {
    grid-column: auto;
  }

  .scores {
    grid-area: 3 / 1;
  }

  .table {
    grid-column: 1 / -1;
  }
}

@container (width < 640px) {
  .panels {
    grid-template: auto 230px 230px 340px 240px 300px / minmax(0, 1fr);
  }

  .scores {
    grid-row: 4;
  }
}
</style>
