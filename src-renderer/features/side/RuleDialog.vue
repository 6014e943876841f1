<script setup lang="ts">
import { computed } from 'vue';
import { ruleFigure } from '#shared/charts/rules/rule-figure';
import type { Rule } from '#shared/diagnose/rules/rule';
import { ruleName, sayDraws, sayOutcome } from '#shared/diagnose/rules/rule-text';
import { say } from '#shared/messages/say';
import { useFitSession } from '#renderer/session/use-session';
import { provideCaptions } from '#renderer/ui/figure/captions';
import FigureChart from '#renderer/ui/figure/FigureChart.vue';
import ModalDialog from '#renderer/ui/panels/ModalDialog.vue';

const { rule } = defineProps<{ rule: Rule }>();
const { setK } = useFitSession().components;
const { suggestions } = useFitSession().rules;

const outcome = computed(() => suggestions.value[rule]);
const draws = computed(() => outcome.value && sayDraws(rule, outcome.value));
const figure = computed(() =>
  outcome.value && outcome.value.k !== null ? ruleFigure(rule, outcome.value) : null,
);

provideCaptions(() => [outcome.value && sayOutcome(outcome.value), draws.value]);
</script>

<template>
  <ModalDialog v-slot="{ close }" class="rule" :title="ruleName(rule)">
    <p>{{ say(`rules.${rule}.idea`) }}</p>
    <p class="result">{{ outcome ? sayOutcome(outcome) : say('rules.result.pending') }}</p>
    <div v-if="figure" class="curve"><FigureChart :figure="figure" /></div>
    <div class="caveat">
      <h3 class="section-title">{{ say('rules.caveat') }}</h3>
      <p>{{ say(`rules.${rule}.caveat`) }}</p>
    </div>
    <div v-if="draws || outcome?.k" class="ends">
      <p class="hint">{{ draws }}</p>
      <button v-if="outcome?.k" class="button primary" @click="(setK(outcome.k), close())">
        {{ say('rules.use', { k: outcome.k }) }}
      </button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.rule {
  width: 520px;
  margin: var(--dialog-top) auto auto min(var(--side-width) + var(--gap), max(19px, 100vw - 540px));
}

.ends {
  display: flex;
  gap: 12px;
  align-items: center;
  justify-content: space-between;
}

h3 {
  margin: 0 0 2px;
}

.result {
  font-weight: 600;
}

.curve {
  display: flex;
  flex: none;
  height: clamp(190px, 100vh - 310px, 270px);
}

.caveat {
  padding: 8px 10px;
  border-radius: 8px;
  background: var(--page);
}
</style>
