<script setup lang="ts">
import { computed, ref } from 'vue';
import { ruleFigure } from '#shared/charts/rules/rule-figure';
import { answeringRules, restsOnUnsmoothed, TRUSTED_RULES } from '#shared/diagnose/rules/recommend';
import { RULES, type Rule } from '#shared/diagnose/rules/rule';
import {
  ruleName,
  sayCaveats,
  sayMethod,
  sayOutcome,
  sayOutcomeBriefly,
} from '#shared/diagnose/rules/rule-text';
import { say } from '#shared/messages/say';
import { useFitSession } from '#renderer/session/use-session';
import { provideCaptions } from '#renderer/ui/figure/captions';
import FigureChart from '#renderer/ui/figure/FigureChart.vue';
import ModalDialog from '#renderer/ui/panels/ModalDialog.vue';

const { setK } = useFitSession().components;
const { preparation } = useFitSession().fit;
const { recommended } = useFitSession().aims;
const { isStopped, runningRule, suggestions } = useFitSession().rules;

const GROUPS = {
  trusted: TRUSTED_RULES,
  others: RULES.filter((each) => !TRUSTED_RULES.includes(each)),
};

const rule = ref<Rule>(TRUSTED_RULES[0]);
const outcome = computed(() => suggestions.value[rule.value]);
const method = computed(() => outcome.value && sayMethod(rule.value, outcome.value));
const figure = computed(() =>
  outcome.value && outcome.value.k !== null ? ruleFigure(rule.value, outcome.value) : null,
);
const lead = computed(() => {
  if (!recommended.value) return say('aim.why.lead');
  const [first, , third] = answeringRules(suggestions.value) as [Rule, Rule?, Rule?];
  const { k } = recommended.value;
  return third ? say('aim.why.median', { k }) : say('aim.why.best', { k, rule: ruleName(first) });
});

function briefly(each: Rule): string {
  const found = suggestions.value[each];
  if (found) return sayOutcomeBriefly(found);
  if (isStopped.value) return say('rules.short.stopped');
  return say(each === runningRule.value ? 'rules.short.working' : 'rules.short.waiting');
}

provideCaptions(() => [outcome.value && sayOutcome(outcome.value), method.value]);
</script>

<template>
  <ModalDialog v-slot="{ close }" class="why" :title="say('aim.why.title')">
    <p>{{ lead }}</p>
    <p v-if="restsOnUnsmoothed(suggestions)" class="hint">{{ say('aim.why.unsmoothed') }}</p>
    <div class="parts">
      <div class="list">
        <template v-for="(rules, group) in GROUPS" :key="group">
          <h3 class="section-title">{{ say(`aim.why.${group}`) }}</h3>
          <button
            v-for="each in rules"
            :key="each"
            :aria-pressed="each === rule"
            @click="rule = each"
          >
            {{ ruleName(each) }}
            <span :class="suggestions[each]?.k ? 'k' : 'hint'">{{ briefly(each) }}</span>
          </button>
        </template>
      </div>
      <section class="rule" :aria-label="ruleName(rule)">
        <p>{{ say(`rules.${rule}.idea`) }}</p>
        <p class="result">{{ outcome ? sayOutcome(outcome) : say('rules.result.pending') }}</p>
        <div class="curve"><FigureChart v-if="figure" :key="rule" :figure="figure" /></div>
        <div class="caveat">
          <h3 class="section-title">{{ say('rules.caveat') }}</h3>
          <p>{{ sayCaveats(rule, preparation) }}</p>
        </div>
        <div class="ends">
          <p class="hint">{{ method }}</p>
          <button v-if="outcome?.k" class="button" @click="(setK(outcome.k), close())">
            {{ say('rules.use', { k: outcome.k }) }}
          </button>
        </div>
      </section>
    </div>
  </ModalDialog>
</template>

<style scoped>
.why {
  width: 780px;
  margin: var(--dialog-top) auto auto;
}

.parts {
  display: flex;
  flex-wrap: wrap;
  gap: 10px 20px;
}

.list,
.rule {
  display: flex;
  flex-direction: column;
}

.list {
  flex: 1 0 230px;
}

.list h3 {
  margin: 12px 0 4px;
}

.list button,
.ends {
  display: flex;
  gap: 12px;
  align-items: center;
  justify-content: space-between;
  min-height: 32px;
}

.list button {
  padding: 0 8px;
  border: 1px solid transparent;
  border-radius: var(--control-radius);
}

.list button:hover {
  background: var(--page);
}

.list button[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent-wash);
}

.rule {
  flex: 99 1 320px;
  gap: 8px;
  min-width: 0;
  margin-top: 10px;
}

.k,
.result {
  font-weight: 600;
}

.curve {
  display: flex;
  height: clamp(190px, 100vh - 430px, 270px);
}

.caveat {
  padding: 8px 10px;
  border-radius: 8px;
  background: var(--page);
}

.caveat h3 {
  margin: 0 0 2px;
}
</style>
