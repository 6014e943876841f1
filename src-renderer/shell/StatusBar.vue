<script setup lang="ts">
import { computed } from 'vue';
import { say } from '#shared/messages/say';
import { stepsThatAreOn } from '#shared/prepare/step-choice';
import { sayStep } from '#shared/prepare/step-text';
import { useFitSession } from '#renderer/session/use-session';

const { isRotated, turning } = useFitSession().components;
const { table } = useFitSession().reading;

const { isStale, result } = useFitSession().fit;

const rows = computed(() => {
  if (result.value) {
    const [read, used] = [result.value.table.rows, result.value.analysis.rowsUsed];
    const { withheld, heldOut: scored } = result.value.analysis;
    const { heldOut } = withheld;
    const gaps = heldOut - (scored?.rows ?? 0);
    return say('status.rows', { read, used, heldOut, gaps, leftOut: read - used - heldOut });
  }
  return table.value ? say('status.rowsUnused', { read: table.value.rows }) : say('status.noRows');
});

const method = computed(() => {
  if (!result.value) return '';
  const { scale, divisor, steps } = result.value.preparation;
  return say('status.preparation', {
    scale,
    divisor: say(`side.divisor.${divisor}`),
    steps: stepsThatAreOn(steps)
      .map((step) => `${sayStep(step)} · `)
      .join(''),
    rotation: isRotated.value ? turning.value.rotation : 'none',
  });
});
</script>

<template>
  <footer class="status-bar hint">
    <span :aria-busy="isStale">{{ rows }}</span>
    <span :aria-busy="isStale">{{ method }}</span>
  </footer>
</template>
