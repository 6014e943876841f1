<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue';
import { ruleFigure } from '../../src-shared/figures/rules/rule-figure';
import { ruleName, sayDraws, sayOutcome } from '../../src-shared/messages/rule-text';
import { say } from '../../src-shared/messages/say';
import type { Rule } from '../../src-shared/pca/rules/rule';
import FigureChart from '../charts/FigureChart.vue';
import AppIcon from '../components/AppIcon.vue';
import { setK } from '../stores/reduction';
import { suggestions } from '../stores/rules';

const { rule } = defineProps<{ rule: Rule }>();
defineEmits<{ close: [] }>();

const dialog = useTemplateRef('dialog');
const outcome = computed(() => suggestions.value[rule]);
const draws = computed(() => outcome.value && sayDraws(rule, outcome.value));
const figure = computed(() =>
  outcome.value && outcome.value.k !== null ? ruleFigure(rule, outcome.value) : null,
);

// Closing it natively, and not by unmounting, gives the focus back to the rule's button.
const close = () => dialog.value?.close();

function adopt(k: number) {
  setK(k);
  close();
}

onMounted(() => dialog.value?.showModal());
</script>

<template>
  <dialog
    ref="dialog"
    class="floating"
    :aria-label="ruleName(rule)"
    @close="$emit('close')"
    @click.self="close"
  >
    <div class="content">
      <div class="ends">
        <h2>{{ ruleName(rule) }}</h2>
        <button class="close" :aria-label="say('rules.close')" @click="close">
          <AppIcon name="close" />
        </button>
      </div>
      <p>{{ say(`rules.${rule}.idea`) }}</p>
      <p class="result">{{ outcome ? sayOutcome(outcome) : say('rules.result.pending') }}</p>
      <div v-if="figure" class="curve"><FigureChart :figure="figure" /></div>
      <div class="caveat">
        <h3 class="section-title">{{ say('rules.caveat') }}</h3>
        <p>{{ say(`rules.${rule}.caveat`) }}</p>
      </div>
      <div v-if="draws || outcome?.k" class="ends">
        <p class="hint">{{ draws }}</p>
        <button v-if="outcome?.k" class="button primary" @click="adopt(outcome.k)">
          {{ say('rules.use', { k: outcome.k }) }}
        </button>
      </div>
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  width: 520px;
  margin: 70px auto auto calc(var(--side-width) + var(--gap));
  padding: 0;
  color: inherit;
}

.content {
  display: grid;
  gap: 10px;
  padding: 14px 18px 16px;
}

.ends {
  display: flex;
  gap: 12px;
  align-items: center;
  justify-content: space-between;
}

h2 {
  font-size: 15px;
  font-weight: 600;
}

h3 {
  margin: 0 0 2px;
}

.close {
  display: flex;
  padding: 4px;
  border-radius: var(--control-radius);
  color: var(--muted);
}

.result {
  font-weight: 600;
}

.curve {
  display: flex;
  height: 270px;
}

.caveat {
  padding: 8px 10px;
  border-radius: 8px;
  background: var(--page);
}
</style>
