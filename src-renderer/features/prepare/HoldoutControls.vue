<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { say } from '#shared/messages/say';
import { LARGEST_SEED } from '#shared/numeric/random';
import { useComplaint } from '#renderer/session/use-complaint';
import { useAnswer, useFitSession } from '#renderer/session/use-session';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';
import { parseCount, parsePercent } from '#renderer/ui/typing/typed';
import TypedField from '#renderer/ui/typing/TypedField.vue';

const WAYS = ['none', 'share', 'value'] as const;
type Way = (typeof WAYS)[number];
const USUAL_SHARE = 0.2;
/** A longer menu would be slow to build, and of no use to read. */
const MOST_LABELS = 500;

const { result, analyse, holdout, seed } = useFitSession().fit;

/** A label whose values are on offer, though none is held out yet. */
const browsed = ref<string | null>(null);
watch(
  () => result.value?.table,
  () => (browsed.value = null),
);
const byValue = computed(() => (holdout.value && 'column' in holdout.value ? holdout.value : null));
const share = computed(() =>
  holdout.value && 'share' in holdout.value ? holdout.value.share : null,
);

const nameOf = (column: number) => result.value?.table.columns[column].name ?? '';
const labels = computed(
  () => result.value?.analysis.labels.slice(0, MOST_LABELS).map(nameOf) ?? [],
);
const label = computed(
  () => byValue.value?.column ?? labels.value.find((name) => name === browsed.value) ?? null,
);
const way = computed<Way>(() => (share.value ? 'share' : label.value === null ? 'none' : 'value'));

const { answered } = useAnswer('labelValues', () => {
  const column = result.value?.table.columns.findIndex(({ name }) => name === label.value) ?? -1;
  return column < 0 ? null : { column };
});
const rowsByValue = computed(() => {
  const isCurrent = answered.value && nameOf(answered.value.question.column) === label.value;
  const values = isCurrent ? answered.value?.value : undefined;
  return new Map(values?.map(({ value, rows }) => [value, rows]));
});

function wordValue(value: string | null): string {
  if (value === null) return say('holdout.chooseValue');
  const name = value || say('figure.scores.blank');
  const rows = rowsByValue.value.get(value);
  return rows ? say('holdout.valueWithRows', { name, rows }) : name;
}

function browse(name: string | null) {
  browsed.value = name;
  if (holdout.value) analyse({ holdout: null });
}

function chooseWay(chosen: Way) {
  const first = result.value?.analysis.groupLabel;
  if (chosen === 'share') analyse({ holdout: { share: USUAL_SHARE } });
  else if (chosen === 'none') browse(null);
  else browse(typeof first === 'number' ? nameOf(first) : labels.value[0]);
}

function chooseValue(value: string | null) {
  if (value !== null && label.value !== null) analyse({ holdout: { column: label.value, value } });
}

const complaint = useComplaint();

function commitShare(typed: string) {
  const parsed = parsePercent(typed);
  complaint.value = parsed === null ? say('holdout.shareOutOfRange') : '';
  if (parsed !== null) analyse({ holdout: { share: parsed } });
}

function commitSeed(typed: string) {
  const parsed = parseCount(typed, 0, LARGEST_SEED);
  complaint.value = parsed === null ? say('holdout.seedOutOfRange', { most: LARGEST_SEED }) : '';
  if (parsed !== null) analyse({ seed: parsed });
}
</script>

<template>
  <label class="setting" :title="say('holdout.hint')">
    {{ say('holdout.name') }}
    <ChoiceField
      :options="WAYS"
      :value="way"
      :word="(each) => say(`holdout.way.${each}`)"
      :is-barred="(each) => each === 'value' && labels.length === 0"
      @choose="chooseWay"
    />
  </label>
  <template v-if="share">
    <label class="setting detail">
      {{ say('holdout.share') }}
      <TypedField
        inputmode="decimal"
        :value="say('side.percent', { share })"
        @commit="commitShare"
      />
    </label>
    <label class="setting detail" :title="say('holdout.seedHint')">
      {{ say('holdout.seed') }}
      <TypedField inputmode="numeric" :value="seed" @commit="commitSeed" />
    </label>
  </template>
  <template v-else-if="label !== null">
    <label class="setting detail">
      {{ say('holdout.label') }}
      <ChoiceField
        :options="[...new Set([...labels, label])]"
        :value="label"
        :word="String"
        @choose="browse"
      />
    </label>
    <label class="setting detail">
      {{ say('holdout.value') }}
      <ChoiceField
        :options="[
          ...new Set([...(byValue ? [] : [null]), ...rowsByValue.keys(), byValue?.value ?? null]),
        ]"
        :value="byValue?.value ?? null"
        :word="wordValue"
        @choose="chooseValue"
      />
    </label>
  </template>
  <p v-if="complaint" class="complaint" role="alert">{{ complaint }}</p>
</template>

<style scoped>
.field {
  width: 146px;
}

.detail {
  padding-left: 12px;
  color: var(--muted);
}

.detail .field {
  color: var(--ink);
}
</style>
