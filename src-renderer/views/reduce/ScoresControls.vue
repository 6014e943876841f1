<script setup lang="ts">
import { say } from '../../../src-shared/messages/say';
import TypedField from '../../components/TypedField.vue';
import { parseCount } from '../../logic/typed';
import type { Result } from '../../stores/analysis';
import { axes, componentCount, setAxis } from '../../stores/score-plot';
import ScoresColour from './ScoresColour.vue';

const AXES = ['x', 'y'] as const;

defineProps<{ result: Result }>();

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
  <ScoresColour :result="result" />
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
</style>
