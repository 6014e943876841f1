<script setup lang="ts">
import { say } from '#shared/messages/say';
import { refuseCount } from '#renderer/session/use-complaint';
import { parseCount } from '#renderer/ui/typing/typed';
import TypedField from '#renderer/ui/typing/TypedField.vue';

const AXES = ['x', 'y'] as const;

/** `axes` count components from 0, of which there are `count`. */
const { axes, count } = defineProps<{ axes: { x: number; y: number }; count: number }>();
const emit = defineEmits<{ choose: [axes: { x: number; y: number }] }>();

/** Taking the other axis's component swaps the two. */
function commit(axis: 'x' | 'y', typed: string) {
  const number = parseCount(typed, 1);
  if (number === null) return refuseCount(say(`reduce.axis.${axis}`), count);
  const changed = { ...axes, [axis]: Math.min(number, count) - 1 };
  emit('choose', changed.x === changed.y ? { x: axes.y, y: axes.x } : changed);
}
</script>

<template>
  <template v-if="count > 1">
    <label v-for="axis in AXES" :key="axis" class="axis" :title="say(`reduce.axis.${axis}`)">
      <span class="prefix">{{ say('reduce.componentPrefix') }}</span>
      <TypedField
        type="number"
        min="1"
        :max="count"
        :value="axes[axis] + 1"
        :style="{ '--digits': String(axes[axis] + 1).length }"
        :aria-label="say(`reduce.axis.${axis}`)"
        @commit="(typed) => commit(axis, typed)"
      />
    </label>
  </template>
</template>

<style scoped>
.axis {
  position: relative;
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
