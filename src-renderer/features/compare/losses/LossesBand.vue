<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import { sayProblem } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import PinColumns from '#renderer/features/compare/pins/PinColumns.vue';
import { usePins } from '#renderer/features/compare/pins/pins';
import { useFitSession } from '#renderer/session/use-session';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';
import CopyButton from '#renderer/ui/controls/CopyButton.vue';
import StepButtons from '#renderer/ui/controls/StepButtons.vue';
import { useSize } from '#renderer/ui/controls/use-size';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import LossProfiles from './LossProfiles.vue';
import LossTable from './LossTable.vue';
import type { Losses } from './use-losses';

const FEWEST_LINES = 4;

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

// A page has as many lines as there is room for. In a narrow column a feature takes two.
const { width, height } = useSize(useTemplateRef('lists'));
const isNarrow = computed(() => width.value / Math.max(pins.value.length, 2) < 250);
const page = computed(() =>
  Math.max(Math.floor((height.value - 24) / (isNarrow.value ? 31 : 18)), FEWEST_LINES),
);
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
          @step="start = Math.max(start + $event * page, 0)"
        />
      </template>
      <CopyButton :rows="losses.allRows" :table="say('compare.losses.title')" />
    </template>
    <LossProfiles v-if="featureShape.kind !== 'plain'" :losses="losses" />
    <div ref="lists" class="lists">
      <PinColumns v-slot="{ pin }">
        <LossTable
          :class="{ narrow: isNarrow }"
          :losses="losses"
          :k="pin.k"
          :features="listedAt(pin.k)"
        />
      </PinColumns>
    </div>
    <p v-if="losses.problem.value" class="complaint">{{ sayProblem(losses.problem.value) }}</p>
  </PanelCard>
</template>

<style scoped>
.lists {
  display: grid;
  flex: 1;
  min-height: 150px;
  margin: 0 -14px;
  contain: size;
}

/* The columns stand two to a row here. */
@media (width < 680px) {
  .lists {
    min-height: 340px;
    overflow-y: auto;
  }
}

.captioned {
  margin-left: 10px;
}
</style>
