<script setup lang="ts">
import { computed, reactive } from 'vue';
import { weightPictureFigure } from '#shared/charts/meaning/weight-figures';
import { scoreTitle } from '#shared/charts/rows/scores-figure';
import { say } from '#shared/messages/say';
import { MOST_WHOLE_COMPONENTS } from '#shared/protocol/questions/meaning';
import AnswerFrame from '#renderer/features/explore/common/AnswerFrame.vue';
import { useMeaning } from '#renderer/features/explore/common/meaning';
import type { Result } from '#renderer/session/result';
import { useAnswer } from '#renderer/session/use-session';
import FigureChart from '#renderer/ui/figure/FigureChart.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import { useOverview } from './use-overview';

const { result, width } = defineProps<{ result: Result; width: number }>();
const { component, weighing } = useMeaning();

const { components, hint } = useOverview(MOST_WHOLE_COMPONENTS);
const answer = reactive(
  useAnswer('wholeComponents', () => ({ ...weighing.value, components: components.value })),
);

const pictures = computed(() => {
  const all = answer.reply;
  return all?.components.map((index, at) => ({
    index,
    title: scoreTitle(index, all.shares[at], { componentNames: all.componentNames }),
    figure: { ...weightPictureFigure(all, result.analysis, width, at), legend: false },
  }));
});
</script>

<template>
  <PanelCard :title="say('meaning.gallery')" :hint="hint">
    <AnswerFrame :answer="answer" :captions="[say('meaning.gallery.hint')]">
      <div class="gallery">
        <div
          v-for="{ index, title, figure } in pictures"
          :key="index"
          class="picture"
          :class="{ chosen: index === component }"
          @click="component = index"
        >
          <FigureChart no-menu :figure="figure" />
          <button :aria-pressed="index === component">{{ title }}</button>
        </div>
      </div>
    </AnswerFrame>
  </PanelCard>
</template>

<style scoped>
.gallery {
  display: grid;
  flex: 1;
  grid-template: repeat(3, minmax(0, 1fr)) / repeat(4, minmax(0, 1fr));
  gap: 4px;
  min-height: 0;
}

.picture {
  display: flex;
  flex-direction: column;
  gap: 2px;
  padding: 4px;
  border-radius: var(--control-radius);
  font-size: 12px;
  cursor: pointer;
}

button {
  text-align: center;
}

.picture:hover {
  background: var(--page);
}

.picture.chosen {
  background: var(--accent-wash);
  color: var(--accent);
  font-weight: 600;
}
</style>
