<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { compressionRatio } from '../../../src-shared/compare/sizes';
import { formatRoughShare } from '../../../src-shared/figures/compare/format';
import {
  rebuiltRowFigures,
  rowTitle,
} from '../../../src-shared/figures/compare/rebuilt-row-figures';
import { say } from '../../../src-shared/messages/say';
import { ROW_USE } from '../../../src-shared/pca/row-use';
import { sayProblem } from '../../../src-shared/problem';
import FigureChart from '../../charts/FigureChart.vue';
import PanelCard from '../../components/PanelCard.vue';
import ShapeChoice from '../../components/ShapeChoice.vue';
import type { Result } from '../../stores/analysis';
import { comparedRow } from '../../stores/compared';
import { featureShape } from '../../stores/feature-shape';
import { pinnedKs, pins } from '../../stores/pins';
import PinColumns from './PinColumns.vue';
import RowPicker from './RowPicker.vue';
import RowReadout from './RowReadout.vue';
import { useFresh } from './use-fresh';

const { result, names } = defineProps<{ result: Result; names: string[] }>();

const kind = computed(() => featureShape.value.kind);
const { fresh, problem } = useFresh('rebuiltRow', () => ({
  ks: pinnedKs.value,
  row: comparedRow.value,
  as: kind.value,
}));
const reply = computed(() => (fresh.value?.question.as === kind.value ? fresh.value.value : null));
const hasGap = computed(() => reply.value && Object.keys(reply.value.rebuilt).length === 0);

const nameAt = (point: number) => names[reply.value?.drawn?.[point] ?? point];

const isUnknown = ref(false);
watch(comparedRow, () => (isUnknown.value = false));

const cells = computed(() =>
  pins.value.map((pin) => {
    const rebuilt = reply.value?.rebuilt[pin.k];
    if (!reply.value || !rebuilt) return null;
    const captions = [say('compare.row.loss', { share: formatRoughShare(rebuilt.errorRatio) })];
    if (kind.value === 'image') {
      const [pixels, features] = [rebuilt.values.length, result.analysis.features.length];
      const ratio = compressionRatio(result.table.rows, pixels, features, pin.k);
      captions.unshift(say('compare.row.compression', { ratio }));
    }
    return { captions, figures: rebuiltRowFigures(reply.value, featureShape.value, pin) };
  }),
);

const sentences = computed(() => {
  if (!reply.value) return [];
  const { use, drawn } = reply.value;
  const row = rowTitle(reply.value);
  if (hasGap.value) return [say('compare.row.gap', { row })];
  const total = result.analysis.features.length;
  return [
    say(`compare.row.${kind.value}`, { row }),
    use === ROW_USE.heldOut ? say('compare.row.heldOut') : '',
    use === ROW_USE.leftOut ? say('compare.row.leftOut') : '',
    drawn ? say('compare.row.thinned', { count: drawn.length, total }) : '',
  ];
});
</script>

<template>
  <PanelCard :title="say('compare.row.title')">
    <template #tools>
      <RowPicker
        v-model:unknown="isUnknown"
        :row="comparedRow ?? reply?.row ?? 0"
        :rows="result.table.rows"
      />
    </template>
    <div class="about">
      <p v-if="problem" class="complaint">{{ sayProblem(problem) }}</p>
      <p v-else-if="isUnknown" class="complaint" role="alert">
        {{ say('compare.row.notFound', { rows: result.table.rows }) }}
      </p>
      <p v-else class="hint" aria-live="polite">{{ sentences.join(' ') }}</p>
      <ShapeChoice />
    </div>
    <PinColumns v-slot="{ column }" :class="kind" in-card>
      <template v-if="cells[column]">
        <p class="caption">
          <span v-for="(caption, at) in cells[column].captions" :key="at">{{ caption }}</span>
        </p>
        <div class="figures">
          <div v-for="(figure, at) in cells[column].figures" :key="at">
            <FigureChart v-slot="{ layout }" :figure="figure">
              <RowReadout
                v-if="kind !== 'image'"
                :figure="figure"
                :layout="layout"
                :name-at="nameAt"
              />
            </FigureChart>
            <p v-if="kind === 'image'" class="hint">{{ figure.title }}</p>
          </div>
        </div>
      </template>
      <p v-else-if="!hasGap" class="waiting hint after-a-moment">{{ say('compare.waiting') }}</p>
    </PinColumns>
  </PanelCard>
</template>

<style scoped>
.about {
  display: flex;
  gap: var(--gap);
  align-items: center;
  justify-content: space-between;
}

.plain {
  height: 180px;
}

.series {
  height: 300px;
}

.image {
  height: calc(10.5cqw + 46px);
}

.caption {
  display: flex;
  flex-wrap: wrap;
  gap: 0 8px;
  justify-content: space-between;
  padding: 0 14px;
  color: var(--pin);
  font-size: 12px;
  font-weight: 500;
}

.figures,
.figures > div {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}

.figures .hint {
  text-align: center;
}

.image .figures {
  flex-direction: row;
  gap: 6px;
  padding: 4px 14px 0;
}

.image .figures :deep(.figure) {
  margin: 0;
}

.waiting {
  margin: auto;
}
</style>
