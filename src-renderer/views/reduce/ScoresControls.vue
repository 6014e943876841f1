<script setup lang="ts">
import { computed } from 'vue';
import { say } from '../../../src-shared/messages/say';
import ChoiceField from '../../components/ChoiceField.vue';
import TypedField from '../../components/TypedField.vue';
import { parseCount } from '../../logic/typed';
import type { Result } from '../../stores/analysis';
import { axes, colourBy, componentCount, setAxis, setColour } from '../../stores/score-plot';

/** A longer menu would be slow to build, and of no use to read. */
const MOST_LABELS = 500;
const AXES = ['x', 'y'] as const;

const { result } = defineProps<{ result: Result }>();

const nameOf = (column: number | null) =>
  column === null ? null : result.table.columns[column].name;
const colourings = computed(() => {
  const offered = [null, ...result.analysis.labels.slice(0, MOST_LABELS), colourBy.value];
  return [...new Set(offered)].map(nameOf);
});

function commit(axis: 'x' | 'y', typed: string) {
  const number = parseCount(typed, 1);
  if (number !== null) setAxis(axis, Math.min(number, componentCount.value) - 1);
}
</script>

<template>
  <template v-if="componentCount > 1">
    <label v-for="axis in AXES" :key="axis" class="axis" :title="say(`reduce.axis.${axis}`)">
      <span class="prefix">{{ say('reduce.componentPrefix') }}</span>
      <TypedField
        type="number"
        min="1"
        :max="componentCount"
        :value="axes[axis] + 1"
        :style="{ '--digits': String(axes[axis] + 1).length }"
        :aria-label="say(`reduce.axis.${axis}`)"
        @commit="(typed) => commit(axis, typed)"
      />
    </label>
  </template>
  <ChoiceField
    v-if="colourings.length > 1"
    class="colour"
    :aria-label="say('reduce.colourBy')"
    :options="colourings"
    :value="nameOf(colourBy)"
    :word="
      (name) => (name === null ? say('reduce.noColour') : say('reduce.colourByLabel', { name }))
    "
    @choose="setColour"
  />
</template>

<style scoped>
.axis {
  display: flex;
  flex: none;
  align-items: center;
  align-self: center;
  font-size: 12px;
}

.prefix {
  position: absolute;
  margin-left: 8px;
}

.field {
  height: 26px;
  font-size: 12px;
}

.axis .field {
  /* Room for the prefix and the arrows, and for as many digits as the number has. */
  width: calc(46px + var(--digits) * 1ch);
  padding: 0 2px 0 24px;
}

.axis .field::-webkit-inner-spin-button {
  opacity: 1;
}

.colour {
  align-self: center;
  max-width: 190px;
}
</style>
