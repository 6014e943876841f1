<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { say } from '#shared/messages/say';
import { isCalledOff } from '#renderer/app/use-newest';
import type { Applied, NamedModel } from '#renderer/session/apply-session';
import { useApplySession } from '#renderer/session/use-session';
import ProblemCard from '#renderer/ui/panels/ProblemCard.vue';
import AppliedPlots from './AppliedPlots.vue';
import AppliedSentence from './AppliedSentence.vue';
import AppliedTable from './AppliedTable.vue';
import OutlierControls from '#renderer/parts/rows/OutlierControls.vue';

defineProps<{ applied: Applied; model: NamedModel }>();
const { isStale, holdsScores, judging } = useApplySession();
const { judgement, problem, judge, isJudging } = judging;
const table = useTemplateRef('table');
</script>

<template>
  <main class="stacked" :aria-busy="isStale">
    <ProblemCard
      v-if="problem"
      :title="
        say(isCalledOff(problem) ? 'apply.stopped' : 'apply.trouble', {
          name: applied.source.name,
        })
      "
      :problem="problem"
    >
      <button class="button primary" @click="judge">{{ say('apply.resume') }}</button>
    </ProblemCard>
    <AppliedSentence
      v-else
      :model="model"
      :applied="applied"
      :judgement="judgement"
      :aria-busy="isJudging"
    />
    <OutlierControls v-if="!holdsScores" class="spread" />
    <AppliedPlots
      v-if="judgement && judgement.kept !== null"
      class="plots"
      :model="model"
      :judgement="judgement"
      :aria-busy="isJudging"
      @pick="(row) => table?.chooseRow(row)"
    />
    <div v-else-if="isJudging" class="plots" />
    <AppliedTable ref="table" :model="model" class="table" :applied="applied" />
  </main>
</template>

<style scoped>
main.stacked {
  padding-top: 14px;
}

.spread {
  justify-content: space-between;
}

.plots {
  flex: 3 0 310px;
  min-height: 0;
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
