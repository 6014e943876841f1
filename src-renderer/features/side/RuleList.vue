<script setup lang="ts">
import { computed, ref } from 'vue';
import { tieNotes } from '#shared/diagnose/rules/near-tie';
import { RULES, type Rule } from '#shared/diagnose/rules/rule';
import { ruleName, sayOutcome, sayOutcomeBriefly } from '#shared/diagnose/rules/rule-text';
import { sayProblem } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import { sayNote } from '#shared/table/note';
import { useFitSession } from '#renderer/session/use-session';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';
import SideSection from '#renderer/ui/panels/SideSection.vue';
import RuleDialog from './RuleDialog.vue';

const { result } = useFitSession();
const { k, setK } = useFitSession().components;
const {
  isStopped: areRulesStopped,
  hasRulesLeft,
  resumeRules,
  rulesProblem,
  runningRule,
  stopRules,
  suggestions,
} = useFitSession().rules;

const opened = ref<Rule | null>(null);
const rows = computed(() =>
  RULES.map((rule) => ({ rule, name: ruleName(rule), outcome: suggestions.value[rule] })),
);

const tie = computed(() => {
  const analysis = result.value?.analysis;
  return analysis && tieNotes(analysis.spectrum, analysis.rowsUsed, [k.value]).at(0);
});

function progressOf(rule: Rule): string {
  if (areRulesStopped.value) return say('rules.short.stopped');
  return say(rule === runningRule.value ? 'rules.short.working' : 'rules.short.waiting');
}
</script>

<template>
  <div class="rules">
    <SideSection :title="say('rules.title')" :disabled="!result">
      <ul>
        <li v-for="{ rule, name, outcome } in rows" :key="rule">
          <button
            class="name"
            aria-haspopup="dialog"
            :aria-label="say('rules.about', { rule: name })"
            :title="say(`rules.${rule}.idea`)"
            @click="opened = rule"
          >
            {{ name }}
          </button>
          <button
            v-if="outcome?.k"
            class="link adopt"
            :aria-label="say('rules.useFrom', { k: outcome.k, rule: name })"
            :aria-pressed="outcome.k === k"
            :title="say(outcome.k === k ? 'rules.inUse' : 'rules.use', { k: outcome.k })"
            @click="setK(outcome.k)"
          >
            {{ sayOutcomeBriefly(outcome) }}
          </button>
          <span v-else-if="outcome" class="hint" :title="sayOutcome(outcome)">
            {{ sayOutcomeBriefly(outcome) }}
          </span>
          <span v-else-if="result" class="hint after-a-moment">{{ progressOf(rule) }}</span>
        </li>
      </ul>
      <p v-if="rulesProblem" class="complaint" role="alert">{{ sayProblem(rulesProblem) }}</p>
      <p v-if="tie" class="tie">
        <span class="sign" role="img" :aria-label="say('side.warning')">
          <AppIcon name="warning" />
        </span>
        {{ sayNote(tie) }}
      </p>
    </SideSection>
    <button
      v-if="hasRulesLeft"
      class="link switch after-a-moment"
      :aria-label="say(areRulesStopped ? 'rules.resumeHint' : 'rules.cancelHint')"
      @click="areRulesStopped ? resumeRules() : stopRules()"
    >
      {{ say(areRulesStopped ? 'rules.resume' : 'rules.cancel') }}
    </button>
    <RuleDialog v-if="opened" :rule="opened" @close="opened = null" />
  </div>
</template>

<style scoped>
.rules {
  position: relative;
  flex: none;
}

ul {
  margin-top: -4px;
}

li {
  display: flex;
  align-items: center;
  justify-content: space-between;
  height: 22px;
  white-space: nowrap;
}

.name {
  text-decoration: underline dotted var(--faint);
  text-underline-offset: 3px;
}

.name:hover:enabled {
  color: var(--accent);
  text-decoration-color: currentcolor;
}

.adopt {
  padding: 0 6px;
  border: 1px solid transparent;
  border-radius: var(--control-radius);
  font-variant-numeric: tabular-nums;
  font-weight: 600;
}

.adopt[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent-wash);
}

li .hint,
.switch {
  padding-right: 7px;
}

.switch {
  position: absolute;
  top: -1px;
  right: 0;
  font-size: 12px;
}

.tie {
  display: flex;
  gap: 7px;
  padding: 5px 10px;
  border-radius: 8px;
  background: var(--warning-wash);
  font-size: 12px;
}

.sign {
  margin-top: 1px;
  color: var(--warning);
}
</style>
