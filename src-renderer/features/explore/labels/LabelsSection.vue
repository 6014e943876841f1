<script setup lang="ts">
import { computed, reactive } from 'vue';
import {
  associationFigure,
  associationTable,
  componentsIn,
} from '#shared/charts/labels/association-figure';
import {
  adjusted,
  associationCaptions,
  associationSentences,
} from '#shared/charts/labels/association-text';
import { sayProblem } from '#shared/messages/problem';
import { joinSentences, say } from '#shared/messages/say';
import AnswerFrame from '#renderer/features/explore/common/AnswerFrame.vue';
import type { Result } from '#renderer/session/result';
import { useAnswer, useSession } from '#renderer/session/use-session';
import PointedChart from '#renderer/ui/figure/PointedChart.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import PlotMessage from '#renderer/ui/panels/PlotMessage.vue';
import ScoresByLabel from './ScoresByLabel.vue';

defineProps<{ result: Result }>();
const { k, scoring } = useSession().components;
const { against } = useSession().choices.figures;

const answer = reactive(useAnswer('associations', () => ({ ...scoring.value, k: k.value })));
const found = computed(() => answer.answered?.value);
const captions = computed(() =>
  found.value ? associationCaptions(found.value, answer.answered?.question.k ?? 1) : [],
);

/** The cell that the user chose, or else the label that goes best with the first component. */
const open = computed(() => {
  if (!found.value?.related.length) return null;
  const { related, shares } = found.value;
  const x = Math.min(against.value?.component ?? 0, shares.length - 1);
  const association =
    related.find(({ label }) => label === against.value?.label) ??
    related.reduce((best, each) => (adjusted(each, x) > adjusted(best, x) ? each : best));
  return { x, y: related.indexOf(association), association };
});
const figure = computed(
  () => found.value && open.value && associationFigure(found.value, open.value),
);

function choose(name: string, label: string) {
  if (found.value) against.value = { component: componentsIn(found.value).indexOf(name), label };
}
</script>

<template>
  <div class="stacked labels">
    <template v-if="answer.answered && found && open && figure">
      <p class="sentence" aria-live="polite" :aria-busy="answer.isPending">
        {{ joinSentences(associationSentences(found)) }}
      </p>
      <div class="panels">
        <PanelCard :title="figure.title">
          <AnswerFrame :answer="answer" :captions="captions" :tip="say('labels.clickHint')">
            <PointedChart
              class="map"
              :style="{ '--labels': found.related.length }"
              :figure="figure"
              :tabulate="() => found && associationTable(found)"
              @cell="choose"
            />
          </AnswerFrame>
        </PanelCard>
        <ScoresByLabel
          :of="answer.answered"
          :association="open.association"
          :component="open.x"
          @choose="choose"
        />
      </div>
    </template>
    <PlotMessage
      v-else-if="found"
      :text="joinSentences([...associationSentences(found), ...captions.slice(2)])"
    />
    <PlotMessage v-else-if="answer.problem" role="alert" :text="sayProblem(answer.problem)" />
    <PlotMessage v-else waiting :text="say('weights.waiting')" />
  </div>
</template>

<style scoped>
.labels {
  gap: 10px;
}

.sentence {
  font-size: 14px;
  overflow-wrap: anywhere;
}

.panels {
  display: grid;
  flex: 1;
  grid-template: minmax(380px, 1fr) / repeat(2, minmax(0, 1fr));
  gap: var(--gap);
  max-height: 620px;
}

.map {
  max-height: calc(var(--labels) * 110px + 70px);
}

@container (width < 680px) {
  .panels {
    grid-template: 360px 400px / minmax(0, 1fr);
    max-height: none;
  }
}
</style>
