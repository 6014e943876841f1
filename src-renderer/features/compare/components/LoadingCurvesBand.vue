<script setup lang="ts">
import { computed } from 'vue';
import { pinnedCurvesFigure } from '#shared/charts/compare/pinned-component-figures';
import { weightsTitle } from '#shared/charts/meaning/wording';
import { say } from '#shared/messages/say';
import PendingCell from '#renderer/features/compare/pins/PendingCell.vue';
import PinColumns from '#renderer/features/compare/pins/PinColumns.vue';
import { usePinAnswers } from '#renderer/features/compare/pins/use-pin-answers';
import { useSession } from '#renderer/session/use-session';
import FigureChart from '#renderer/ui/figure/FigureChart.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';

// Without a rotation each k only adds a component, which a series can show whole.
const { axis } = defineProps<{ axis: number[] }>();
const { turning } = useSession().components;

const cells = usePinAnswers('wholeComponents', (k) => ({
  k,
  ...turning.value,
  kind: 'loadings' as const,
  components: k > 1 ? [k - 1, k - 2] : [0],
}));
const figures = computed(() =>
  cells.value.map(({ pin, answer }) => answer && pinnedCurvesFigure(answer.value, axis, pin)),
);
</script>

<template>
  <PanelCard
    :about="say('terms.loadings')"
    :title="weightsTitle({ kind: 'loadings', isRotated: false })"
    :hint="say('compare.loadings.curves')"
  >
    <PinColumns v-slot="{ column }" class="filling" in-card>
      <FigureChart v-if="figures[column]" :figure="figures[column]" />
      <PendingCell v-else :problem="cells[column].problem" />
    </PinColumns>
  </PanelCard>
</template>
