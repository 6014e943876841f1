<script setup lang="ts">
import { computed } from 'vue';
import { RULES } from '#shared/diagnose/rules/rule';
import { ruleName } from '#shared/diagnose/rules/rule-text';
import { say } from '#shared/messages/say';
import { useFitSession } from '#renderer/session/use-session';
import ActionMenu from '#renderer/ui/controls/ActionMenu.vue';
import { parseCount } from '#renderer/ui/typing/typed';
import TypedField from '#renderer/ui/typing/TypedField.vue';
import { usePins } from './pins';
import { useTypedPin } from './use-typed-pin';

const { maxK } = defineProps<{ maxK: number }>();
const { pins: chosenPins } = useFitSession().choices;
const { k } = useFitSession().components;
const { suggestions } = useFitSession().rules;
const { outcome, recommended } = useFitSession().aims;
const { pin } = usePins();

const { complaint, attempt } = useTypedPin(() => maxK);

function pinTyped(typed: string) {
  if (typed !== '') attempt(parseCount(typed, 1, maxK), pin);
}

const groups = computed(() => {
  const actions = RULES.flatMap((rule) => {
    const k = suggestions.value[rule]?.k;
    if (!k) return [];
    return { label: say('compare.pin.rule', { rule: ruleName(rule), k }), run: () => pin(k) };
  });
  const aimed = [
    ['structure', recommended.value?.k],
    ['outcome', outcome.value?.enoughK],
  ] as const;
  for (const [aim, k] of aimed)
    if (k) actions.unshift({ label: say(`compare.pin.${aim}`, { k }), run: () => pin(k) });
  actions.push({ label: say('compare.pin.inUse', { k: k.value }), run: () => pin(k.value) });
  if (chosenPins.value)
    actions.push({ label: say('compare.pin.defaults'), run: () => (chosenPins.value = null) });
  return [{ actions }];
});
</script>

<template>
  <label class="captioned" :title="say('terms.pin')">
    <span class="hint">{{ say('compare.pin.typed') }}</span>
    <TypedField
      value=""
      inputmode="numeric"
      :placeholder="say('compare.pin.range', { maxK })"
      @commit="pinTyped"
    />
  </label>
  <p v-if="complaint" class="complaint one-line" role="alert">
    {{ complaint }}
  </p>
  <ActionMenu class="menu" :name="say('compare.pin.from')" :groups="groups" />
</template>

<style scoped>
.captioned {
  margin-left: 10px;
}

input {
  width: 68px;
}

.complaint,
.menu {
  flex: none;
}

.menu {
  width: 130px;
}
</style>
