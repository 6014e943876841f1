<script setup lang="ts">
import { say } from '#shared/messages/say';
import { useComplaint } from '#renderer/session/use-complaint';
import { useSession } from '#renderer/session/use-session';
import SegmentChoice from '#renderer/ui/controls/SegmentChoice.vue';
import { parsePercent } from '#renderer/ui/typing/typed';
import TypedField from '#renderer/ui/typing/TypedField.vue';

const USUAL = [0.95, 0.99, 0.999];
const LOWEST = 0.5;

const { confidence, diagnostics } = useSession().choices;
const complaint = useComplaint();
const percent = (share: number) => say('outliers.percent', { share });

function choose(share: number | null) {
  const isProper = share !== null && share >= LOWEST;
  complaint.value = isProper ? '' : say('outliers.badConfidence');
  if (isProper) confidence.value = share;
}
</script>

<template>
  <div class="controls">
    <div class="confidence">
      <label :title="say('terms.confidence')">
        {{ say('outliers.confidence') }}
        <TypedField
          inputmode="decimal"
          :value="percent(confidence)"
          :aria-label="say('outliers.confidence')"
          :aria-invalid="complaint !== ''"
          @commit="(typed) => choose(parsePercent(typed))"
        />
      </label>
      <SegmentChoice
        :aria-label="say('outliers.usualConfidences')"
        :options="USUAL"
        :value="confidence"
        :word="percent"
        @choose="choose"
      />
      <p v-if="complaint" class="complaint" role="alert">{{ complaint }}</p>
    </div>
    <label class="check"
      ><input v-model="diagnostics" type="checkbox" />{{ say('outliers.export') }}</label
    >
  </div>
</template>

<style scoped>
.controls {
  display: flex;
  flex-wrap: wrap;
  gap: 6px 24px;
}

.confidence,
.confidence label {
  display: flex;
  gap: 8px;
  align-items: center;
}

.field {
  width: 76px;
}
</style>
