<script setup lang="ts">
import { computed } from 'vue';
import { errorFigure } from '#shared/charts/reduce/error-figure';
import { varianceFigure } from '#shared/charts/reduce/variance-figure';
import { say } from '#shared/messages/say';
import ReducedTable from '#renderer/parts/reduced/ReducedTable.vue';
import ResultView from '#renderer/parts/result/ResultView.vue';
import { useSession } from '#renderer/session/use-session';
import EigenvalueTable from './EigenvalueTable.vue';
import KChart from './KChart.vue';
import ResultSentence from './ResultSentence.vue';
import ScoresChart from './ScoresChart.vue';

const { isStale, result } = useSession();
const { k, threshold } = useSession().components;

const spectrum = computed(() => result.value?.analysis.spectrum);
</script>

<template>
  <ResultView>
    <div v-if="result && spectrum" class="panels" :aria-busy="isStale">
      <ResultSentence class="sentence" :analysis="result.analysis" />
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
      <ScoresChart class="scores" :result="result" />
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

.sentence {
  grid-column: 1 / -1;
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
