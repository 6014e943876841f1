<script setup lang="ts">
import { computed, ref } from 'vue';
import { aimOf, kFor } from '#shared/diagnose/aim';
import { sayRange, sayWhyNoRule } from '#shared/diagnose/rules/rule-text';
import { joinSentences, say } from '#shared/messages/say';
import { useFitSession } from '#renderer/session/use-session';
import AimCard from './AimCard.vue';
import WhyDialog from './WhyDialog.vue';

const { result } = useFitSession();
const { keep } = useFitSession().choices;
const { areRulesIn, evidence, recommended } = useFitSession().aims;
const { isStopped, suggestions } = useFitSession().rules;

const isExplaining = ref(false);
const k = computed(() => kFor('structure', evidence.value));
const progress = computed(() =>
  result.value && !areRulesIn.value
    ? say(isStopped.value ? 'rules.short.stopped' : 'rules.short.working')
    : undefined,
);
const sentence = computed(() => {
  if (!areRulesIn.value) return say('aim.structure.lead');
  if (!recommended.value) return sayWhyNoRule(suggestions.value);
  return joinSentences([
    say(recommended.value.k > 0 ? 'aim.structure.lead' : 'aim.structure.none'),
    sayRange(recommended.value, suggestions.value),
  ]);
});
</script>

<template>
  <AimCard
    :title="say('aim.structure')"
    :is-chosen="aimOf(keep) === 'structure'"
    :k="k"
    :progress="progress"
    @choose="keep = { aim: 'structure' }"
  >
    <p class="hint">
      {{ sentence }}
      <button class="link" aria-haspopup="dialog" @click="isExplaining = true">
        {{ say('aim.why') }}
      </button>
    </p>
  </AimCard>
  <WhyDialog v-if="isExplaining" @close="isExplaining = false" />
</template>

<style scoped>
/* Room for the range, so that the cards below stay where they are when it comes. */
p {
  min-height: 2lh;
}
</style>
