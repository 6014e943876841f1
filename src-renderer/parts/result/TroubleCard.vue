<script setup lang="ts">
import { computed } from 'vue';
import { say } from '#shared/messages/say';
import { isCalledOff } from '#renderer/app/use-newest';
import { isCodingWords } from '#renderer/app/coding-words';
import { view } from '#renderer/app/view';
import { useFitSession, useOpening } from '#renderer/session/use-session';
import ProblemCard from '#renderer/ui/panels/ProblemCard.vue';
import ShowInFile from './ShowInFile.vue';
import { useNotedLines } from './use-noted-lines';

const { isStale, setup } = useFitSession();
const {
  analyse,
  problem: analysisProblem,
  hasEarlierResult,
  returnToEarlierResult,
  switchOffStep,
} = useFitSession().fit;
const { lastWork } = useFitSession().keptWork;
const { misread, opened, readWith } = useFitSession().reading;
const { restoreWork } = useOpening();
const { linesOf } = useNotedLines();

const problem = computed(() => misread.value?.problem ?? analysisProblem.value);
const wasStopped = computed(() => problem.value && isCalledOff(problem.value));
const isLost = computed(() => analysisProblem.value?.code === 'workerStopped');

const title = computed(() => {
  if (isLost.value) return say('trouble.lost');
  if (wasStopped.value) return say('trouble.stopped');
  if (misread.value) return say('trouble.read');
  return say(switchOffStep.value ? 'trouble.step' : 'trouble.analyse');
});

const wayBack = computed(() => {
  if (!misread.value) {
    if (hasEarlierResult.value) return { label: say('trouble.undo'), go: returnToEarlierResult };
    const work = lastWork.value;
    return (
      work && { label: say('project.restore', { name: work.name }), go: () => restoreWork(work) }
    );
  }
  if (!opened.value) return null;
  const { source } = opened.value;
  const label =
    source === misread.value.source
      ? say('trouble.undoReading')
      : say('start.back', { name: source.name });
  return { label, go: () => (misread.value = null) };
});

function codeWords() {
  [view.value, isCodingWords.value] = ['data', true];
}
</script>

<template>
  <ProblemCard v-if="problem" :title="title" :problem="problem" :aria-busy="isStale">
    <button v-if="problem.code === 'onlyWords'" class="button primary" @click="codeWords">
      {{ say('remedy.codeWords') }}
    </button>
    <button v-if="wasStopped" class="button primary" @click="analyse()">
      {{ say('trouble.resume') }}
    </button>
    <button v-if="isLost && opened" class="button primary" @click="readWith(opened, setup)">
      {{ say('trouble.readAgain') }}
    </button>
    <template v-else>
      <button v-if="switchOffStep && !misread" class="button primary" @click="switchOffStep">
        {{ say('trouble.switchOff') }}
      </button>
      <ShowInFile v-if="misread" class="button" :lines="linesOf(problem)" />
      <button v-if="wayBack" class="button" @click="wayBack.go">
        <span class="one-line">{{ wayBack.label }}</span>
      </button>
      <button v-if="view !== 'data'" class="button" @click="view = 'data'">
        {{ say('trouble.showData') }}
      </button>
    </template>
  </ProblemCard>
</template>
