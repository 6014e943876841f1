<script setup lang="ts">
import { computed, reactive } from 'vue';
import { formatNumber, formatShare } from '#shared/charts/format';
import { weightsTitle } from '#shared/charts/meaning/wording';
import { matchingNames } from '#shared/decompose/strongest';
import { say } from '#shared/messages/say';
import { scree } from '#renderer/app/bridge';
import { valueOrReport } from '#renderer/app/notices';
import AnswerFrame from '#renderer/features/explore/common/AnswerFrame.vue';
import { useMeaning } from '#renderer/features/explore/common/meaning';
import type { Result } from '#renderer/session/result';
import { useAnswer, useSession } from '#renderer/session/use-session';
import CopyButton from '#renderer/ui/controls/CopyButton.vue';
import {
  namesInCells,
  nameWidth,
  NUMBER_WIDTH,
  type Cell,
  type GridShape,
} from '#renderer/ui/grid/cell';
import { usePagedCells, type PageLoader } from '#renderer/ui/grid/use-paged-cells';
import { indexesOf } from '#renderer/ui/grid/use-scroll-axis';
import VirtualGrid from '#renderer/ui/grid/VirtualGrid.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import { weightRows } from './weight-rows';

/** The name and the share come before the components. */
const LEADING = 2;

const { result } = defineProps<{ result: Result }>();
const { isRotated, k, nameOf } = useSession().components;
const { featureNames, featureSearch, weighing, weightKind } = useMeaning();

const answer = reactive(useAnswer('carriedShares', () => ({ k: k.value })));
const carried = computed(() => answer.reply);
const matches = computed(() => new Set(matchingNames(featureNames.value, featureSearch.value)));
const features = computed(
  () => carried.value?.order.filter((feature) => matches.value.has(feature)) ?? new Int32Array(),
);
const asked = computed(() => ({ analysis: result.analysis.id, ...weighing.value, k: k.value }));
const firstWidth = computed(() => nameWidth(featureNames.value));
const short = computed(() => namesInCells(featureNames.value, firstWidth.value));

const shape = computed<GridShape>(() => ({
  label: say('meaning.table', {
    title: weightsTitle({ kind: weightKind.value, isRotated: isRotated.value }),
  }),
  rowCount: features.value.length,
  columnCount: LEADING + k.value,
  columnWidth: (column) => (column === 0 ? firstWidth.value : NUMBER_WIDTH),
  heading: (column) => ({
    text:
      [say('role.feature'), say('meaning.table.communality')][column] ?? nameOf(column - LEADING),
    numeric: column > 0,
  }),
}));

const { show, cellAt } = usePagedCells(
  computed<PageLoader<number | undefined>>(() => {
    const [question, order] = [asked.value, features.value];
    return async (rows, columns) => {
      const features = [...order.subarray(rows.start, rows.start + rows.count)];
      const wanted = indexesOf(columns).map((column) => column - LEADING);
      const components = wanted.filter((each) => each >= 0 && each < question.k);
      if (features.length === 0 || components.length === 0) return null;
      const page = await valueOrReport(scree.weightPage({ ...question, components, features }));
      return (
        page &&
        features.map((_, row) => wanted.map((each) => page.values[components.indexOf(each)]?.[row]))
      );
    };
  }),
);

function cell(row: number, column: number): Cell | undefined {
  const feature = features.value[row];
  const name = featureNames.value[feature];
  if (column === 0) return { text: short.value(name), title: name };
  const value = column === 1 ? carried.value?.shares[feature] : cellAt(row, column);
  if (value === undefined) return undefined;
  return { text: (column === 1 ? formatShare : formatNumber)(value), title: String(value) };
}
</script>

<template>
  <PanelCard :title="shape.label">
    <template #tools>
      <CopyButton
        v-if="carried"
        :rows="() => (carried ? weightRows(asked, features, carried.shares) : [])"
        :table="shape.label"
      />
    </template>
    <AnswerFrame
      :answer="answer"
      :instead="matches.size === 0 ? say('weights.noMatch') : null"
      :captions="[say('meaning.table.hint', { k })]"
    >
      <VirtualGrid :shape="shape" :cell="cell" :corner="say('meaning.table.rank')" @show="show" />
    </AnswerFrame>
  </PanelCard>
</template>
