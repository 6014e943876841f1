<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { percentKept } from '#shared/decompose/percent';
import { expectedByChance } from '#shared/diagnose/outliers/outliers';
import { joinSentences, say } from '#shared/messages/say';
import { EXPORT_KINDS, type ExportKind } from '#shared/table/settings';
import { isCalledOff } from '#renderer/app/use-newest';
import ReducedTable from '#renderer/parts/reduced/ReducedTable.vue';
import OutlierControls from '#renderer/parts/outliers/OutlierControls.vue';
import type { NamedModel } from '#renderer/session/apply-session';
import type { Result } from '#renderer/session/result';
import { useApplySession } from '#renderer/session/use-session';
import SegmentChoice from '#renderer/ui/controls/SegmentChoice.vue';
import ProblemCard from '#renderer/ui/panels/ProblemCard.vue';
import AppliedPlots from './AppliedPlots.vue';

const { result, model } = defineProps<{ result: Result; name: string; model: NamedModel }>();
const { isStale, holdsScores, judging } = useApplySession();
const { judgement, problem, judge, isJudging } = judging;

const SECTIONS = ['scores', 'monitoring'] as const;

const section = ref<(typeof SECTIONS)[number]>('scores');
const canMonitor = computed(() => judgement.value !== null && judgement.value.kept !== null);
const monitors = computed(() => canMonitor.value && section.value === 'monitoring');
const kind = ref<ExportKind>('reduced');
const markedRow = ref<number | null>(null);
watch(
  () => result,
  () => (markedRow.value = null),
);

const sentences = computed(() => {
  if (holdsScores.value) {
    const size = { k: model.k, features: model.features.length };
    return [say('apply.holdsScores', size), say('apply.holdsScores.detail', size)];
  }
  if (!judgement.value) return [say('outliers.judging')];
  const { kept, outliers, confidence, table } = judgement.value;
  if (kept === null) return [say('apply.noScores'), say('apply.noScores.detail')];
  const { rows, found } = outliers.tallies.training;
  const expected = Math.round(expectedByChance(rows, outliers.limits.newRows, confidence));
  return [
    say('apply.headline', { rows, kept: percentKept(kept) }),
    say('apply.inTraining', { kept: percentKept(model.kept) }),
    say('apply.beyond', { rows, found, confidence, expected }),
    ...(rows < table.rows ? [say('rows.gaps', { count: table.rows - rows })] : []),
  ];
});
</script>

<template>
  <main class="stacked" :aria-busy="isStale">
    <ProblemCard
      v-if="problem"
      :title="say(isCalledOff(problem) ? 'apply.stopped' : 'apply.trouble', { name })"
      :problem="problem"
    >
      <button class="button primary" @click="judge">{{ say('apply.resume') }}</button>
    </ProblemCard>
    <div v-else class="heading">
      <div class="result-sentence" aria-live="polite" :aria-busy="isJudging">
        <h1>{{ sentences[0] }}</h1>
        <p>{{ joinSentences(sentences.slice(1)) }}</p>
      </div>
      <SegmentChoice
        v-if="canMonitor"
        class="sections"
        :aria-label="say('explore.sections')"
        :options="SECTIONS"
        :value="section"
        :word="(each) => say(`apply.section.${each}`)"
        @choose="section = $event"
      />
    </div>
    <OutlierControls v-if="!holdsScores" class="spread" />
    <AppliedPlots
      v-if="judgement?.table === result.table && canMonitor"
      v-model:picked="markedRow"
      :result="result"
      :model="model"
      :judgement="judgement"
      :monitors="monitors"
      :aria-busy="isJudging"
    />
    <div v-else-if="isJudging" class="waiting" />
    <ReducedTable
      v-if="!monitors"
      v-model:marked-row="markedRow"
      class="table"
      :result="result"
      :rebuilt-names="holdsScores || kind === 'rebuilt' ? model.rebuiltNames : undefined"
    >
      <SegmentChoice
        v-if="!holdsScores"
        class="kinds"
        :aria-label="say('apply.tables')"
        :options="EXPORT_KINDS"
        :value="kind"
        :word="(each) => say(`apply.kind.${each}`)"
        @choose="kind = $event"
      />
    </ReducedTable>
  </main>
</template>

<style scoped>
main.stacked {
  container-type: inline-size;
  padding-top: 14px;
}

.heading {
  display: flex;
  gap: 16px;
  align-items: start;
  justify-content: space-between;
}

.sections {
  flex: none;
}

.spread {
  justify-content: space-between;
}

.kinds {
  flex: none;
  align-self: center;
  font-size: 12px;
}

.kinds > :deep(button) {
  height: 24px;
}

.waiting {
  flex: 3 0 310px;
}

main > .table {
  flex: 2 0 170px;
}

@media (width < 1000px) {
  main > .table {
    flex-basis: 280px;
  }
}
</style>
