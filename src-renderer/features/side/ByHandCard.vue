<script setup lang="ts">
import { computed } from 'vue';
import { say } from '#shared/messages/say';
import { useComplaint } from '#renderer/session/use-complaint';
import { useSession } from '#renderer/session/use-session';
import { parseCount } from '#renderer/ui/typing/typed';
import TypedField from '#renderer/ui/typing/TypedField.vue';
import AimCard from './AimCard.vue';

const { result } = useSession();
const { keep } = useSession().choices;
const { k, setK } = useSession().components;

const spectrum = computed(() => result.value?.analysis.spectrum);
const maxK = computed(() => spectrum.value?.maxK ?? 1);
const complaint = useComplaint(spectrum);

function commit(typed: string) {
  const count = parseCount(typed, 1, maxK.value);
  complaint.value = count === null ? say('side.kOutOfRange', { maxK: maxK.value }) : '';
  if (count !== null) setK(count);
}
</script>

<template>
  <AimCard class="by-hand" :title="say('aim.byHand')" :is-chosen="'k' in keep" @choose="setK(k)">
    <template #k>
      <TypedField
        class="amount"
        type="number"
        min="1"
        :max="maxK"
        :disabled="!spectrum"
        :aria-label="say('side.k')"
        :title="say('terms.k')"
        :value="spectrum ? k : ''"
        @commit="commit"
      />
    </template>
    <input
      class="slider"
      type="range"
      min="1"
      :max="maxK"
      :value="k"
      :disabled="maxK === 1"
      :style="{ '--filled': `${(100 * (k - 1)) / Math.max(maxK - 1, 1)}%` }"
      :aria-label="say('side.kSlider')"
      @input="commit(($event.target as HTMLInputElement).value)"
    />
    <p v-if="complaint" class="complaint" role="alert">{{ complaint }}</p>
  </AimCard>
</template>

<style scoped>
.amount {
  width: 72px;
  height: 26px;
  font-variant-numeric: tabular-nums;
}

.slider {
  height: 20px;
  margin: 0;
  border-radius: var(--control-radius);
  background: linear-gradient(to right, var(--accent) var(--filled), var(--line) 0) center / 100%
    4px no-repeat;
  appearance: none;
}

.slider::-webkit-slider-thumb {
  width: 16px;
  height: 16px;
  border: 2px solid var(--accent);
  border-radius: 50%;
  background: var(--surface);
  appearance: none;
  cursor: ew-resize;
}

@media (width < 1000px) {
  .by-hand.by-hand {
    flex: 1;
    flex-flow: row wrap;
    gap: 2px 12px;
    align-items: center;
    padding: 5px 0;
    border: 0;
    background: none;
  }

  .slider {
    flex: 1;
    min-width: 0;
  }

  .complaint {
    flex-basis: 100%;
  }
}
</style>
