<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import { aimOf } from '#shared/diagnose/aim';
import {
  beatsBaseline,
  OUTCOME_KINDS,
  type OutcomeChoice,
} from '#shared/diagnose/outcome/outcome-curve';
import { scoreAt } from '#shared/diagnose/outcome/outcome-text';
import { joinSentences, say } from '#shared/messages/say';
import { useFitSession } from '#renderer/session/use-session';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';
import AimCard from './AimCard.vue';

/** A longer menu would be slow to build, and of no use to read. */
const MOST_OFFERED = 500;

const { result, roles, setRole } = useFitSession().fit;
const { table } = useFitSession().reading;
const { keep, outcome: label } = useFitSession().choices;
const { outcome: curve, outcomeState, outcomeTrouble } = useFitSession().aims;

/** The labels, then the features, which become labels when they are chosen. */
const offered = computed(() =>
  (['label', 'feature'] as const).flatMap((role) =>
    (table.value?.columns ?? [])
      .filter((_, at) => roles.value[at] === role)
      .slice(0, MOST_OFFERED)
      .map(({ name }) => name),
  ),
);
const optionsWith = (name: string | null = null) => [...new Set([null, ...offered.value, name])];

function change(part: Partial<OutcomeChoice> & Pick<OutcomeChoice, 'column'>) {
  const named = [part.column, part.foldBy];
  const others = table.value?.columns.filter(
    ({ name }, at) => named.includes(name) && roles.value[at] !== 'label',
  );
  if (others?.length) setRole(others, 'label');
  label.value = { kind: null, foldBy: null, ...label.value, ...part };
}

function chooseColumn(column: string | null) {
  if (column === null) label.value = null;
  else change({ column, kind: null });
}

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
    <ChoiceField
      ref="menu"
      :aria-label="say('aim.outcome.column')"
      :options="optionsWith(label?.column)"
      :value="label?.column ?? null"
      :word="(name) => name ?? say(label ? 'aim.outcome.noLabel' : 'aim.outcome.choose')"
      @choose="chooseColumn"
    />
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
