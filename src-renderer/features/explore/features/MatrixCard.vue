<script setup lang="ts">
import { computed, ref } from 'vue';
import { matrixCaptions, matrixFigure } from '#shared/charts/meaning/matrix-figure';
import type { Problem } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import { rowOf } from '#shared/numeric/matrix';
import type { FeatureMatrix, MatrixKind } from '#shared/protocol/questions/meaning';
import AnswerFrame from '#renderer/features/explore/common/AnswerFrame.vue';
import { useSession } from '#renderer/session/use-session';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';
import CopyButton from '#renderer/ui/controls/CopyButton.vue';
import PointedChart from '#renderer/ui/figure/PointedChart.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import MatrixTable from './MatrixTable.vue';

const FORMS = ['chart', 'table'] as const;

const { shown } = defineProps<{
  kind: MatrixKind;
  shown: FeatureMatrix | null;
  problem: Problem | null;
  isPending: boolean;
}>();
const { pair: chosenPair } = useSession().choices.figures;

const form = ref<(typeof FORMS)[number]>('chart');
const figure = computed(() => (shown?.total ? matrixFigure(shown) : null));

function copied() {
  if (!shown) return [];
  const { names, matrix } = shown;
  return [
    [say('role.feature'), ...names],
    ...names.map((name, at) => [name, ...rowOf(matrix, at)]),
  ];
}

function choosePair(across: string, down: string) {
  if (across !== down) chosenPair.value = [across, down];
}
</script>

<template>
  <PanelCard :title="say(`matrix.${kind}`)">
    <template #tools>
      <CopyButton :rows="copied" :table="say(`matrix.${kind}`)" />
      <ChoiceField
        class="form"
        :aria-label="say('matrix.form')"
        :options="FORMS"
        :value="form"
        :word="(each) => say(`matrix.form.${each}`)"
        @choose="(each) => (form = each)"
      />
    </template>
    <AnswerFrame
      :answer="{ answered: shown, problem, isPending }"
      :instead="shown?.total === 0 ? say('weights.noMatch') : null"
      :captions="shown ? matrixCaptions(shown) : []"
      :tip="form === 'chart' ? say('matrix.clickHint') : undefined"
    >
      <MatrixTable v-if="shown && form === 'table'" :shown="shown" />
      <PointedChart v-else-if="figure" :figure="figure" @cell="choosePair" />
    </AnswerFrame>
  </PanelCard>
</template>

<style scoped>
.form {
  flex: none;
  align-self: center;
  font-size: 12px;
}
</style>
