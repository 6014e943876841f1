<script setup lang="ts">
import { computed } from 'vue';
import type { Sentences } from '#shared/messages/say';
import type { Answered } from '#renderer/session/answer';
import DistancesPlot from './DistancesPlot.vue';
import OutlierList from './OutlierList.vue';
import RowContributions from './RowContributions.vue';
import { useFocusedRow } from './use-focused-row';

/** `notes` say what the limits are. */
const { answer } = defineProps<{
  answer: Answered<'outliers'>;
  notes: Sentences;
  inOrder: boolean;
}>();
/** Until a row is picked, the worst outlier is explained. */
const picked = defineModel<number | null>('picked', { required: true });

const row = computed(() => picked.value ?? answer.value.worst.at(0)?.row ?? null);
const { contributions, focus } = useFocusedRow(() => answer, row);
</script>

<template>
  <div class="panels" :class="{ tall: inOrder }">
    <DistancesPlot
      :answer="answer"
      :focus="focus"
      :notes="notes"
      :in-order="inOrder"
      @pick="picked = $event"
    >
      <slot />
    </DistancesPlot>
    <OutlierList :answer="answer" :focused="row" @pick="picked = $event" />
    <RowContributions class="across" :answer="contributions" :limits="answer.value.limits" />
  </div>
</template>

<style scoped>
.panels {
  --plot-height: 320px;

  display: grid;
  flex: 1 0 auto;
  grid-template: minmax(var(--plot-height), 1fr) 260px / minmax(0, 4fr) minmax(0, 3fr);
  gap: var(--gap);
}

.tall {
  --plot-height: 430px;
}

@container (width < 1060px) {
  .panels {
    grid-template: calc(var(--plot-height) + 20px) 290px 280px / minmax(0, 1fr);
  }

  /* Between the plot and the list, it is in view after a click in either. */
  .across {
    grid-row: 2;
  }
}
</style>
