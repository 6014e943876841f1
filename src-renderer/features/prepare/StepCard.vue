<script setup lang="ts">
import { computed, ref } from 'vue';
import { sayListedStep } from '#shared/charts/prepare/preparation-text';
import { joinSentences, say } from '#shared/messages/say';
import { isCellStep, stepFields, stepFrom, type StepChoice } from '#shared/prepare/step-choice';
import { sayOption, sayStep } from '#shared/prepare/step-text';
import { plainNumber } from '#shared/table/parse/typed-number';
import { useComplaint } from '#renderer/session/use-complaint';
import { useFitSession } from '#renderer/session/use-session';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';
import TypedField from '#renderer/ui/typing/TypedField.vue';
import ColumnPicker from './ColumnPicker.vue';

const { step } = defineProps<{ step: StepChoice }>();
const emit = defineEmits<{ edit: [step: StepChoice]; move: [by: number]; remove: [] }>();

const { roles } = useFitSession().fit;
const { table } = useFitSession().reading;
const complaint = useComplaint();
const isChoosing = ref(false);

const title = computed(() => sayListedStep(step));
const fields = computed(() => (step.beforeFilling ? [] : stepFields(step.name)));
const isByCell = computed(() => !step.beforeFilling && isCellStep(step.name));
const features = computed(() =>
  (table.value?.columns ?? []).flatMap(({ name }, at) =>
    roles.value[at] === 'feature' ? name : [],
  ),
);

function setOption(option: string, typed: string) {
  const texts = fields.value.map((field) =>
    field.option === option ? plainNumber(typed) : String(step.options[field.option] ?? ''),
  );
  const changed = stepFrom(step.name, texts);
  const refusal = say('side.steps.refused', { option: sayOption(step, option), typed });
  complaint.value = changed ? '' : joinSentences([refusal, sayStep(step, 'allowed')]);
  if (changed) emit('edit', { ...step, options: changed.options });
}
</script>

<template>
  <li :class="{ off: step.isOff }">
    <div class="head" draggable="true">
      <button
        class="grip icon-button"
        :aria-label="say('prepare.step.move', { step: title })"
        :title="say('prepare.step.move.hint')"
        @keydown.up.prevent="emit('move', -1)"
        @keydown.down.prevent="emit('move', 1)"
      >
        <AppIcon name="grip" />
      </button>
      <input
        type="checkbox"
        :checked="!step.isOff"
        :aria-label="say('prepare.step.use', { step: title })"
        @change="emit('edit', { ...step, isOff: step.isOff ? undefined : true })"
      />
      <span class="name" :title="sayStep(step, 'method')">{{ title }}</span>
      <button
        class="icon-button"
        :aria-label="say('side.steps.remove', { step: title })"
        @click.stop="emit('remove')"
      >
        <AppIcon name="close" />
      </button>
    </div>
    <p v-if="fields.length === 0" class="hint">{{ sayStep(step, 'hint') }}</p>
    <div v-else class="options">
      <label v-for="{ option, values } in fields" :key="option">
        <span class="hint">{{ sayOption(step, option) }}</span>
        <ChoiceField
          v-if="values"
          class="small"
          :options="values.map(String)"
          :value="String(step.options[option])"
          :word="String"
          @choose="setOption(option, $event)"
        />
        <TypedField
          v-else
          class="small"
          inputmode="decimal"
          :value="step.options[option] ?? ''"
          @commit="setOption(option, $event)"
        />
      </label>
    </div>
    <button v-if="isByCell" class="link columns" aria-haspopup="dialog" @click="isChoosing = true">
      {{
        say('prepare.step.columns', {
          count: step.columns?.length ?? 0,
          columns: step.columns ?? [],
        })
      }}
    </button>
    <p v-if="complaint" class="complaint" role="alert">{{ complaint }}</p>
    <ColumnPicker
      v-if="isChoosing"
      :title="say('prepare.step.pick', { step: title })"
      :hint="say('prepare.step.pick.hint')"
      :names="features"
      :chosen="step.columns ?? []"
      @choose="emit('edit', { ...step, columns: $event })"
      @close="isChoosing = false"
    />
  </li>
</template>

<style scoped>
li {
  display: grid;
  gap: 3px;
  padding: 3px 10px 7px;
  border: 1px solid var(--line);
  border-radius: 8px;
}

li[aria-current='true'] {
  border-color: var(--accent);
  background: var(--accent-wash);
}

.head {
  display: flex;
  align-items: center;
  margin: 0 -8px 0 -9px;
}

.grip {
  cursor: grab;
}

.name {
  flex: 1;
  margin-left: 7px;
  font-weight: 600;
}

.off .name {
  color: var(--muted);
  text-decoration: line-through;
}

.options {
  display: flex;
  gap: 6px;
}

.options label {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  align-content: end;
}

.options label:only-child {
  grid-template-columns: 1fr 90px;
  align-items: center;
}

.columns {
  font-size: 12px;
  overflow-wrap: anywhere;
}
</style>
