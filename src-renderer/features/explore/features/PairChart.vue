<script setup lang="ts">
import { computed, reactive } from 'vue';
import { pairCaptions, pairFigure } from '#shared/charts/meaning/pair-figure';
import { say } from '#shared/messages/say';
import AnswerFrame from '#renderer/features/explore/common/AnswerFrame.vue';
import { useMeaning } from '#renderer/features/explore/common/meaning';
import RowPlot from '#renderer/parts/rows/RowPlot.vue';
import { useAnswer, useSession } from '#renderer/session/use-session';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import FeatureChoice from './FeatureChoice.vue';

/** The names to draw until the user chooses; null while they are being found. */
const { suggested } = defineProps<{ suggested: string[] | null }>();
const { pair: chosenPair } = useSession().choices.figures;
const { k, turning } = useSession().components;
const { featureNames } = useMeaning();

const AXES = ['x', 'y'] as const;

const names = computed(() => {
  const isThere = (pair: string[] | null) =>
    pair?.every((name) => featureNames.value.includes(name));
  return [chosenPair.value, suggested].find(isThere);
});
const featureAt = (at: number) =>
  computed(() => featureNames.value.indexOf(names.value?.[at] ?? ''));
const [x, y] = [featureAt(0), featureAt(1)];

const answer = reactive(
  useAnswer('featurePair', () =>
    Math.min(x.value, y.value) < 0
      ? null
      : { k: k.value, ...turning.value, x: x.value, y: y.value },
  ),
);
const pair = computed(() => answer.answered?.value);
const figure = computed(() => pair.value && pairFigure(pair.value));

/** Taking the other axis's feature swaps the two. */
function choose(at: number, name: string) {
  const before = names.value ?? [];
  const after = before.map((each, place) => (place === at ? name : each));
  chosenPair.value = after[0] === after[1] ? [...before].reverse() : after;
}
</script>

<template>
  <PanelCard :title="say('pair.title')">
    <template v-if="names && names.length > 1" #tools>
      <div v-for="(axis, at) in AXES" :key="axis" class="choice">
        <FeatureChoice
          :name="names[at]"
          :label="say(`pair.${axis}`)"
          @choose="(name) => choose(at, name)"
        />
      </div>
    </template>
    <AnswerFrame
      :answer="answer"
      :instead="featureNames.length < 2 ? say('pair.oneFeature') : null"
      :captions="pair && pairCaptions(pair, featureNames.length)"
    >
      <RowPlot v-if="pair && figure" :figure="figure" :sampled="pair.rows.length < pair.total" />
    </AnswerFrame>
  </PanelCard>
</template>

<style scoped>
.choice {
  display: grid;
  flex: 0 1 170px;
  align-self: center;
  min-width: 0;
  font-size: 12px;
}
</style>
