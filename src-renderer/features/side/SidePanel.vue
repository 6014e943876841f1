<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core';
import { computed } from 'vue';
import { sayPreparation } from '#shared/charts/prepare/preparation-text';
import { sayProblem } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import { view } from '#renderer/app/view';
import { useFitSession } from '#renderer/session/use-session';
import FoldingPanel from '#renderer/ui/panels/FoldingPanel.vue';
import SideSection from '#renderer/ui/panels/SideSection.vue';
import ByHandCard from './ByHandCard.vue';
import OutcomeCard from './OutcomeCard.vue';
import ScoreControls from './ScoreControls.vue';
import StructureCard from './StructureCard.vue';
import VarianceCard from './VarianceCard.vue';

const { result, preparation, isCompleting } = useFitSession().fit;
const { isWaiting } = useFitSession().aims;
const { isStopped, resumeRules, rulesProblem, stopRules } = useFitSession().rules;

const summary = computed(() => sayPreparation(preparation.value));
const isFolded = useMediaQuery('(width < 1000px)');
</script>

<template>
  <FoldingPanel :name="say('side.name')">
    <template #bar><ByHandCard v-if="isFolded" /></template>
    <div class="aims">
      <SideSection :title="say('aim.title')" :disabled="!result">
        <VarianceCard />
        <StructureCard />
        <OutcomeCard />
        <ByHandCard v-if="!isFolded" />
        <p v-if="rulesProblem" class="complaint" role="alert">{{ sayProblem(rulesProblem) }}</p>
      </SideSection>
      <button
        v-if="isWaiting && !isCompleting"
        class="link switch after-a-moment"
        :aria-label="say(isStopped ? 'rules.resumeHint' : 'rules.cancelHint')"
        @click="isStopped ? resumeRules() : stopRules()"
      >
        {{ say(isStopped ? 'rules.resume' : 'rules.cancel') }}
      </button>
    </div>
    <SideSection :title="say('side.preparation')">
      <p class="summary">
        <span class="one-line" :title="summary">{{ summary }}</span>
        <button class="link" :aria-label="say('side.changeHint')" @click="view = 'prepare'">
          {{ say('side.change') }}
        </button>
      </p>
    </SideSection>
    <ScoreControls />
  </FoldingPanel>
</template>

<style scoped>
.aims {
  position: relative;
  flex: none;
}

.summary {
  display: flex;
  gap: 6px;
  margin-top: -3px;
}

.summary button {
  flex: none;
}

.switch {
  position: absolute;
  top: -1px;
  right: 0;
  font-size: 12px;
}
</style>
