<script setup lang="ts">
import { computed, reactive } from 'vue';
import { componentsIn } from '#shared/charts/labels/association-figure';
import { testSentence } from '#shared/charts/labels/association-text';
import { boxTable, byLabelFigure } from '#shared/charts/labels/by-label-figure';
import { labelCaptions } from '#shared/charts/rows/label-axis';
import { say } from '#shared/messages/say';
import type { Association } from '#shared/protocol/questions/labels';
import AnswerFrame from '#renderer/features/explore/common/AnswerFrame.vue';
import RowPlot from '#renderer/parts/rows/RowPlot.vue';
import type { Answered } from '#renderer/session/answer';
import { useAnswer, useSession } from '#renderer/session/use-session';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';

// One cell of the heat map, opened.
const { of, association, component } = defineProps<{
  of: Answered<'associations'>;
  association: Association;
  component: number;
}>();
const emit = defineEmits<{ choose: [component: string, label: string] }>();
const { result } = useSession();

const names = computed(() => componentsIn(of.value));
const question = computed(() => {
  const { column, kind } = association;
  const cell = { component, column, asClasses: kind === 'classes' };
  return of.result === result.value ? { ...of.question, ...cell } : null;
});
const answer = reactive(useAnswer('scoresByLabel', () => question.value));
const shown = computed(() => answer.answered?.value);
const figure = computed(() => shown.value && byLabelFigure(shown.value));

const captions = computed(() => {
  // The test of the next cell must not stand under the plot of the last.
  if (!shown.value || answer.answered?.question !== question.value) return [];
  const { label, rows, total } = shown.value;
  return [
    testSentence(association, component),
    label.classes && say('labels.boxes'),
    rows.length < total && say('labels.sampled', { count: rows.length, total }),
    ...labelCaptions(label),
  ];
});
</script>

<template>
  <PanelCard :title="say('figure.scores.title')">
    <template #tools>
      <ChoiceField
        class="small choice"
        :aria-label="say('labels.column.component')"
        :options="names"
        :value="names[component]"
        :word="String"
        @choose="emit('choose', $event, association.label)"
      />
      <ChoiceField
        class="small choice"
        :aria-label="say('labels.column.label')"
        :options="of.value.related.map(({ label }) => label)"
        :value="association.label"
        :word="String"
        @choose="emit('choose', names[component], $event)"
      />
    </template>
    <AnswerFrame :answer="answer" :captions="captions">
      <RowPlot
        v-if="shown && figure"
        :figure="figure"
        :tabulate="shown.label.classes && boxTable.bind(null, shown)"
        :sampled="shown.rows.length < shown.total"
      />
    </AnswerFrame>
  </PanelCard>
</template>

<style scoped>
.choice {
  max-width: 150px;
}
</style>
