<script setup lang="ts">
import { say } from '#shared/messages/say';
import { useSession } from '#renderer/session/use-session';
import { parseCount } from '#renderer/ui/typing/typed';
import TypedField from '#renderer/ui/typing/TypedField.vue';
import { refuseCount } from '#renderer/ui/typing/typing';

const AXES = ['x', 'y'] as const;

const { axes, componentCount: count } = useSession().components;

/** Taking the other axis's component swaps the two. */
function commit(axis: 'x' | 'y', typed: string) {
  const number = parseCount(typed, 1);
  if (number === null) return refuseCount(say(`reduce.axis.${axis}`), count.value);
  const changed = { ...axes.value, [axis]: Math.min(number, count.value) - 1 };
  axes.value = changed.x === changed.y ? { x: axes.value.y, y: axes.value.x } : changed;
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
