<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { sayProblem } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import PinColumns from '#renderer/features/compare/pins/PinColumns.vue';
import { usePins } from '#renderer/features/compare/pins/pins';
import { useFitSession } from '#renderer/session/use-session';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';
import CopyButton from '#renderer/ui/controls/CopyButton.vue';
import StepButtons from '#renderer/ui/controls/StepButtons.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import LossProfiles from './LossProfiles.vue';
import LossTable from './LossTable.vue';
import type { Losses } from './use-losses';

const { losses } = defineProps<{ losses: Losses }>();
const { featureShape } = useFitSession();
const { preparation } = useFitSession().fit;
const { pins } = usePins();

/** The colour of the pin that orders every list, or 'each'. Null follows the selected k. */
const chosenOrder = ref<string | null>(null);
const orders = computed<string[]>(() => [...pins.value.map(({ colour }) => colour), 'each']);
const selected = computed(() => pins.value.find(({ k }) => k === losses.selectedK.value)?.colour);
const order = computed(
  () => orders.value.find((each) => each === chosenOrder.value) ?? selected.value ?? 'each',
);
watch(selected, () => (chosenOrder.value = null));
const kOf = (colour: string) => pins.value.find((pin) => pin.colour === colour)?.k;

function word(option: string) {
  const k = kOf(option);
  return k ? say('compare.k', { k }) : say('compare.losses.eachK');
}

/** A chart of where the variance is lost takes room from the lists. */
const page = computed(() => (featureShape.value.kind === 'plain' ? 12 : 5));
const start = ref(0);
watch([order, losses.names], () => (start.value = 0));
const total = computed(() => losses.names.value.length);
const end = computed(() => Math.min(start.value + page.value, total.value));
const listedAt = (k: number) => losses.worstAt(kOf(order.value) ?? k).slice(start.value, end.value);
</script>

<template>
  <PanelCard
    :about="say('terms.losses')"
    :title="say('compare.losses.title')"
    :hint="say(preparation.steps.length > 0 ? 'compare.losses.hint.steps' : 'compare.losses.hint')"
  >
    <template #tools>
      <label v-if="pins.length > 1" class="captioned">
        <span class="hint">{{ say('compare.losses.order') }}</span>
        <ChoiceField :options="orders" :value="order" :word="word" @choose="chosenOrder = $event" />
      </label>
      <template v-if="total > page">
        <span class="captioned hint">
          {{ say('compare.losses.page', { first: start + 1, last: end, total }) }}
        </span>
        <StepButtons
          :earlier="say('compare.losses.earlier')"
          :later="say('compare.losses.later')"
          :is-first="start === 0"
          :is-last="end >= losses.worstAt(pins[0].k).length"
          @step="start += $event * page"
        />
      </template>
      <CopyButton :rows="losses.allRows" :table="say('compare.losses.title')" />
    </template>
    <LossProfiles v-if="featureShape.kind !== 'plain'" :losses="losses" />
    <PinColumns v-slot="{ pin }" in-card>
      <LossTable
        :losses="losses"
        :k="pin.k"
        :features="listedAt(pin.k)"
        :room="Math.min(page, total)"
      />
    </PinColumns>
    <p v-if="losses.problem.value" class="complaint">{{ sayProblem(losses.problem.value) }}</p>
  </PanelCard>
</template>

<style scoped>
.captioned {
  margin-left: 10px;
}
</style>
