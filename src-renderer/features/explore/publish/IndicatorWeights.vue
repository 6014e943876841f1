<script setup lang="ts">
import { computed } from 'vue';
import { heaviest, weightsTable } from '#shared/charts/printed/weights-table';
import { say } from '#shared/messages/say';
import type { Composite } from '#shared/output/composite';
import { isReversed, withOtherDirection } from '#shared/prepare/directions';
import { useFitSession } from '#renderer/session/use-session';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';
import PrintedCard from './PrintedCard.vue';

const MOST_LISTED = 100;
const DIRECTIONS = ['more', 'less'] as const;
const COLUMNS = { direction: 1, weight: 2 };

const { composite } = defineProps<{ composite: Composite }>();
const { choices, changePreparation } = useFitSession().fit;

const table = computed(() => weightsTable(composite, MOST_LISTED));
const listed = computed(() => heaviest(composite, MOST_LISTED));
const steps = computed(() => choices.value.preparation.steps);

function turn(column: string) {
  const all = composite.indicators.filter(({ better }) => better).map(({ name }) => name);
  changePreparation({ steps: withOtherDirection(steps.value, column, all) });
}
</script>

<template>
  <PrintedCard v-slot="{ row, column, text }" :table="table">
    <ChoiceField
      v-if="column === COLUMNS.direction && listed[row].better"
      :aria-label="say('composite.directionOf', { name: listed[row].name })"
      :options="DIRECTIONS"
      :value="isReversed(steps, listed[row].name) ? 'less' : 'more'"
      :word="(better) => say(`composite.better.${better}`)"
      @choose="turn(listed[row].name)"
    />
    <span v-else-if="column === COLUMNS.weight && listed[row].countsAgainst" class="against">
      <span role="img" :aria-label="say('composite.against')" :title="say('composite.against')">
        <AppIcon name="warning" />
      </span>
      {{ text }}
    </span>
    <template v-else>{{ text }}</template>
  </PrintedCard>
</template>

<style scoped>
.field {
  width: auto;
  height: 26px;
}

.against {
  color: var(--warning);
  white-space: nowrap;
}

.against > span {
  display: inline-flex;
  vertical-align: -2px;
}
</style>
