<script setup lang="ts">
import { computed } from 'vue';
import { USUAL_THRESHOLDS } from '#shared/decompose/percent';
import { DEFAULT_VARIANCE } from '#shared/decompose/settings';
import { chooseK, reaches } from '#shared/decompose/spectrum';
import { say } from '#shared/messages/say';
import { useComplaint } from '#renderer/session/use-complaint';
import { useSession } from '#renderer/session/use-session';
import SegmentChoice from '#renderer/ui/controls/SegmentChoice.vue';
import { parseVariance } from '#renderer/ui/typing/typed';
import TypedField from '#renderer/ui/typing/TypedField.vue';
import AimCard from './AimCard.vue';

const { result } = useSession();
const { keep } = useSession().choices;
const { k } = useSession().components;

const spectrum = computed(() => result.value?.analysis.spectrum);
/** The last share that was chosen waits here while k follows another aim. */
const variance = computed<number>((before = DEFAULT_VARIANCE) =>
  'variance' in keep.value ? keep.value.variance : before,
);
const complaint = useComplaint(spectrum);

function commit(typed: string) {
  const chosen = spectrum.value && parseVariance(typed, spectrum.value, k.value);
  complaint.value = chosen ? '' : say('side.varianceOutOfRange');
  if (chosen) keep.value = chosen;
}
</script>

<template>
  <AimCard
    :title="say('aim.variance')"
    :is-chosen="'variance' in keep"
    :k="spectrum && reaches(spectrum, variance) ? chooseK(spectrum, { variance }) : undefined"
    @choose="keep = { variance }"
  >
    <div class="setting hint" :title="say('terms.varianceToKeep')">
      {{ say('aim.variance.lead') }}
      <TypedField
        class="amount"
        inputmode="decimal"
        :aria-label="say('side.variance')"
        :value="say('side.percent', { share: variance })"
        @commit="commit"
      />
    </div>
    <SegmentChoice
      :aria-label="say('side.variancePresets')"
      :options="USUAL_THRESHOLDS"
      :value="'variance' in keep ? variance : undefined"
      :word="(share) => say('side.percent', { share })"
      @choose="keep = { variance: $event }"
    />
    <p v-if="complaint" class="complaint" role="alert">{{ complaint }}</p>
  </AimCard>
</template>

<style scoped>
.amount {
  width: 72px;
  height: 26px;
  color: var(--ink);
  font-size: 13px;
}

.segments :deep(button) {
  height: 22px;
  font-size: 12px;
}
</style>
