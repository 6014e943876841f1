<script setup lang="ts">
import { say } from '#shared/messages/say';
import { useComplaint } from '#renderer/session/use-complaint';
import { parsePercent } from '#renderer/ui/typing/typed';
import TypedField from '#renderer/ui/typing/TypedField.vue';

const USUAL = [0.95, 0.99, 0.999];
const LOWEST = 0.5;

const confidence = defineModel<number>({ required: true });
const complaint = useComplaint(confidence);
const percent = (share: number) => say('outliers.percent', { share });

function choose(share: number | null) {
  const isProper = share !== null && share >= LOWEST;
  complaint.value = isProper ? '' : say('outliers.badConfidence');
  if (isProper) confidence.value = share;
}
</script>

<template>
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
    <div class="segments" role="group" :aria-label="say('outliers.usualConfidences')">
      <button
        v-for="share in USUAL"
        :key="share"
        :aria-pressed="share === confidence"
        @click="choose(share)"
      >
        {{ percent(share) }}
      </button>
    </div>
    <p v-if="complaint" class="complaint" role="alert">{{ complaint }}</p>
  </div>
</template>

<style scoped>
.confidence,
label {
  display: flex;
  gap: 8px;
  align-items: center;
}

.field {
  width: 76px;
}
</style>
