<script setup lang="ts">
import { computed } from 'vue';
import { percentKept, USUAL_THRESHOLDS } from '#shared/decompose/percent';
import { say } from '#shared/messages/say';
import { useComplaint } from '#renderer/session/use-complaint';
import { useSession } from '#renderer/session/use-session';
import SegmentChoice from '#renderer/ui/controls/SegmentChoice.vue';
import SideSection from '#renderer/ui/panels/SideSection.vue';
import { parseCount, parseVariance } from '#renderer/ui/typing/typed';
import TypedField from '#renderer/ui/typing/TypedField.vue';

const { result } = useSession();
const { keep } = useSession().choices;
const { k, setK, threshold } = useSession().components;

const spectrum = computed(() => result.value?.analysis.spectrum);
const maxK = computed(() => spectrum.value?.maxK ?? 1);

const variance = computed(() => {
  if (threshold.value !== undefined) return say('side.percent', { share: threshold.value });
  return spectrum.value ? percentKept(spectrum.value.cumulative[k.value - 1]) : '';
});

const complaint = useComplaint(spectrum);

function commitK(typed: string) {
  const count = parseCount(typed, 1, maxK.value);
  complaint.value = count === null ? say('side.kOutOfRange', { maxK: maxK.value }) : '';
  if (count !== null) setK(count);
}

function commitVariance(typed: string) {
  const chosen = spectrum.value && parseVariance(typed, spectrum.value, k.value);
  complaint.value = chosen ? '' : say('side.varianceOutOfRange');
  if (chosen) keep.value = chosen;
}
</script>

<template>
  <SideSection class="how-many" :title="say('side.howMany')" :disabled="!spectrum">
    <label class="setting" :title="say('terms.k')">
      {{ say('side.k') }}
      <TypedField
        class="amount"
        type="number"
        min="1"
        :max="maxK"
        :value="spectrum ? k : ''"
        @commit="commitK"
      />
    </label>
    <input
      class="slider"
      type="range"
      min="1"
      :max="maxK"
      :value="k"
      :disabled="maxK === 1"
      :style="{ '--filled': `${(100 * (k - 1)) / Math.max(maxK - 1, 1)}%` }"
      :aria-label="say('side.kSlider')"
      @input="commitK(($event.target as HTMLInputElement).value)"
    />
    <label class="setting" :title="say('terms.varianceToKeep')">
      {{ say('side.variance') }}
      <TypedField class="amount" inputmode="decimal" :value="variance" @commit="commitVariance" />
    </label>
    <SegmentChoice
      :aria-label="say('side.variancePresets')"
      :options="USUAL_THRESHOLDS"
      :value="threshold"
      :word="(share) => say('side.percent', { share })"
      @choose="keep = { variance: $event }"
    />
    <p v-if="complaint" class="complaint" role="alert">{{ complaint }}</p>
  </SideSection>
</template>

<style scoped>
.amount {
  width: 88px;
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
  .how-many.how-many {
    flex: 1;
    flex-flow: row wrap;
    gap: 2px 12px;
    align-items: center;
    padding: 5px 0;
  }

  .how-many :deep(legend) {
    display: none;
  }

  .amount {
    width: 64px;
  }

  .slider {
    flex: 1;
    min-width: 0;
  }

  .complaint {
    flex-basis: 100%;
  }
}

@media (width < 860px) {
  .segments {
    display: none;
  }
}

@media (width < 640px) {
  .slider {
    display: none;
  }

  .amount {
    width: 58px;
    padding: 0 5px;
  }
}
</style>
