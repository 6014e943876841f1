<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import { aimOf } from '#shared/diagnose/aim';
import { beatsBaseline, OUTCOME_KINDS } from '#shared/diagnose/outcome/outcome-curve';
import { scoreAt } from '#shared/diagnose/outcome/outcome-text';
import { joinSentences, say } from '#shared/messages/say';
import OutcomeMenu from '#renderer/parts/outcome/OutcomeMenu.vue';
import { useOutcomeLabel } from '#renderer/parts/outcome/use-outcome-label';
import { useFitSession } from '#renderer/session/use-session';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';
import AimCard from './AimCard.vue';

const { result } = useFitSession().fit;
const { keep } = useFitSession().choices;
const { outcome: curve, outcomeState, outcomeTrouble } = useFitSession().aims;
const { label, optionsWith, change, chooseColumn } = useOutcomeLabel();

/** What has been set is never hidden, and setting it back does not fold it away. */
const hasDetails = computed<boolean>(
  (before = false) => before || !!(label.value?.foldBy ?? label.value?.kind),
);

const menu = useTemplateRef<{ $el: HTMLElement }>('menu');

function chooseAim() {
  keep.value = { aim: 'outcome' };
  if (label.value) return;
  const guess = result.value?.table.columns[result.value.analysis.groupLabel ?? -1];
  if (guess) chooseColumn(guess.name);
  else menu.value?.$el.focus();
}

const sentence = computed(() => {
  if (!curve.value) return outcomeTrouble.value ?? say('aim.outcome.lead');
  const { kind, enoughK, rows, sampledFrom } = curve.value;
  return joinSentences([
    say('aim.outcome.score', { kind, score: scoreAt(curve.value, enoughK) }),
    say(beatsBaseline(curve.value) ? 'aim.outcome.enough' : 'aim.outcome.chance'),
    sampledFrom !== null && say('aim.outcome.sample', { rows }),
  ]);
});
const progress = computed(() =>
  outcomeState.value === 'working' || outcomeState.value === 'stopped'
    ? say(`rules.short.${outcomeState.value}`)
    : undefined,
);
</script>

<template>
  <AimCard
    :title="say('aim.outcome')"
    :is-chosen="aimOf(keep) === 'outcome'"
    :k="curve?.enoughK"
    :progress="progress"
    @choose="chooseAim"
  >
    <OutcomeMenu ref="menu" />
    <p :class="outcomeTrouble ? 'complaint' : 'hint'" aria-live="polite">{{ sentence }}</p>
    <details v-if="label" :open="hasDetails">
      <summary class="link">{{ say('aim.outcome.more') }}</summary>
      <label class="setting" :title="say('aim.outcome.foldBy.hint')">
        {{ say('aim.outcome.foldBy') }}
        <ChoiceField
          :options="optionsWith(label.foldBy)"
          :value="label.foldBy"
          :word="(name) => name ?? say('aim.outcome.noLabel')"
          @choose="(foldBy) => label && change({ ...label, foldBy })"
        />
      </label>
      <label class="setting">
        {{ say('aim.outcome.kind') }}
        <ChoiceField
          :options="[null, ...OUTCOME_KINDS]"
          :value="label.kind"
          :word="(kind) => say(`aim.outcome.kind.${kind ?? 'guess'}`)"
          @choose="(kind) => label && change({ ...label, kind })"
        />
      </label>
    </details>
  </AimCard>
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
}

summary {
  font-size: 12px;
  cursor: pointer;
}

.setting {
  margin-top: 5px;
}
</style>
