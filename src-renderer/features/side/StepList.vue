<script setup lang="ts">
import { computed } from 'vue';
import { say, type MessageKey } from '#shared/messages/say';
import {
  LOG_FIRST,
  stepFields,
  stepFrom,
  stepNames,
  type StepChoice,
} from '#shared/prepare/step-choice';
import { sayStep } from '#shared/prepare/step-text';
import { plainNumber } from '#shared/table/parse/typed-number';
import { useComplaint } from '#renderer/session/use-complaint';
import { useFitSession } from '#renderer/session/use-session';
import ActionMenu from '#renderer/ui/controls/ActionMenu.vue';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';
import TypedField from '#renderer/ui/typing/TypedField.vue';

// The steps in their order. All that it knows of each comes from the registry.
const { preparation, changePreparation } = useFitSession().fit;
const steps = computed(() => preparation.value.steps);
const complaint = useComplaint();

const nameOf = (step: StepChoice) =>
  step.beforeFilling ? say('side.steps.first', { step: sayStep(step) }) : sayStep(step);
const optionName = ({ name }: StepChoice, option: string) =>
  say(`step.${name}.option.${option}` as MessageKey);

const offers = computed(() => {
  const first = steps.value.at(0)?.beforeFilling ? [] : [LOG_FIRST];
  return [...first, ...stepNames().flatMap((name) => stepFrom(name) ?? [])].map((step) => ({
    label: nameOf(step),
    run: () => splice(step.beforeFilling ? 0 : steps.value.length, 0, step),
  }));
});

function splice(at: number, count: number, ...added: StepChoice[]) {
  const changed = [...steps.value];
  changed.splice(at, count, ...added);
  changePreparation({ steps: changed });
}

function setOption(at: number, option: string, typed: string) {
  const step = steps.value[at];
  const changed = stepFrom(
    step.name,
    stepFields(step.name).map((field) =>
      field.option === option ? plainNumber(typed) : String(step.options[field.option]),
    ),
  );
  complaint.value = changed
    ? ''
    : say('side.steps.refused', { option: optionName(step, option), typed });
  if (changed) splice(at, 1, changed);
}
</script>

<template>
  <div class="setting" :title="say('side.steps.hint')">
    {{ say('side.steps') }}
    <ActionMenu :name="say('side.steps.add')" :groups="[{ actions: offers }]" />
  </div>
  <ol v-if="steps.length > 0" :aria-label="say('side.steps')">
    <li v-for="(step, at) in steps" :key="at">
      <div class="setting" :title="sayStep(step, 'method')">
        <span class="name">{{ nameOf(step) }}</span>
        <button
          class="icon-button"
          :aria-label="say('side.steps.remove', { step: nameOf(step) })"
          @click="splice(at, 1)"
        >
          <AppIcon name="close" />
        </button>
      </div>
      <div v-if="!step.beforeFilling" class="options">
        <label v-for="{ option, values } in stepFields(step.name)" :key="option" class="captioned">
          <span class="hint">{{ optionName(step, option) }}</span>
          <ChoiceField
            v-if="values"
            class="small"
            :options="values.map(String)"
            :value="String(step.options[option])"
            :word="String"
            @choose="setOption(at, option, $event)"
          />
          <TypedField
            v-else
            class="small"
            inputmode="decimal"
            :value="step.options[option]"
            @commit="setOption(at, option, $event)"
          />
        </label>
      </div>
    </li>
  </ol>
  <p v-if="complaint" class="complaint" role="alert">{{ complaint }}</p>
</template>

<style scoped>
ol {
  display: grid;
  gap: 4px;
  margin: 0;
  padding: 0;
  list-style: none;
}

li {
  padding: 4px 4px 4px 10px;
  border-radius: 8px;
  background: var(--page);
}

.name {
  white-space: normal;
}

.options {
  display: flex;
  flex-wrap: wrap;
  gap: 0 12px;
}

.options .field {
  align-self: baseline;
  width: 62px;
  margin-block: 2px;
}
</style>
