<script setup lang="ts">
import { computed } from 'vue';
import { labelCaptions } from '#shared/charts/rows/label-axis';
import { scoresInOrder } from '#shared/charts/rows/in-order';
import { isSampled, sampleCaption } from '#shared/charts/rows/scores-figure';
import { nameIn } from '#shared/decompose/component-name';
import { sayProblem } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import PlotNotes from '#renderer/parts/rows/PlotNotes.vue';
import StackedPlots from '#renderer/parts/rows/StackedPlots.vue';
import { useOrdering } from '#renderer/parts/rows/use-ordering';
import type { Answered } from '#renderer/session/answer';
import { useSession } from '#renderer/session/use-session';
import PlotMessage from '#renderer/ui/panels/PlotMessage.vue';

const { cloud } = defineProps<{ cloud: Answered<'scoreCloud'>; note: string | null }>();
const { ignoresLeftOut } = useSession().choices.figures;
const { ordering, problem, isPending } = useOrdering(() => cloud.value.rows);

const figures = computed(() => {
  const [order, framing] = [ordering.value, { ignoresLeftOut: ignoresLeftOut.value }];
  return order && cloud.value.scores.map((_, j) => scoresInOrder(cloud.value, j, order, framing));
});
</script>

<template>
  <PlotNotes
    v-if="ordering && figures"
    :notes="[note, sampleCaption(cloud.value), ...labelCaptions(ordering.label)]"
  >
    <StackedPlots
      :figures="figures"
      :names="figures.map((_, j) => nameIn(cloud.value, j))"
      :sampled="isSampled(cloud.value)"
      :aria-busy="isPending"
    />
  </PlotNotes>
  <PlotMessage
    v-else
    :waiting="!problem"
    :text="problem ? sayProblem(problem) : say('reduce.projecting')"
  />
</template>
