<script setup lang="ts">
import { computed } from 'vue';
import { formatRoughShare } from '#shared/charts/compare/format';
import { rebuiltRowFigures, rowForm, rowTitle } from '#shared/charts/compare/rebuilt-row-figures';
import { sayProblem } from '#shared/messages/problem';
import { joinSentences, say } from '#shared/messages/say';
import { compressionRatio } from '#shared/output/sizes';
import { ROW_USE } from '#shared/prepare/row-use';
import type { Losses } from '#renderer/features/compare/losses/use-losses';
import PinColumns from '#renderer/features/compare/pins/PinColumns.vue';
import { usePins } from '#renderer/features/compare/pins/pins';
import { useSteady } from '#renderer/features/compare/pins/use-steady';
import { useTab } from '#renderer/features/compare/tabs';
import ShapeChoice from '#renderer/parts/result/ShapeChoice.vue';
import type { Result } from '#renderer/session/result';
import { useComplaint } from '#renderer/session/use-complaint';
import { useAnswer, useFitSession } from '#renderer/session/use-session';
import { provideCaptions } from '#renderer/ui/figure/captions';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import RowFigures from './RowFigures.vue';
import RowPicker from './RowPicker.vue';
import PendingCell from '#renderer/features/compare/pins/PendingCell.vue';

const { result, losses } = defineProps<{ result: Result; losses: Losses }>();
const { featureShape } = useFitSession();
const { comparedRow } = useFitSession().selection;
const { pinnedKs, pins } = usePins();

const kind = computed(() => featureShape.value.kind);
const names = computed(() => losses.names.value);
const form = computed(() => rowForm(featureShape.value, names.value.length));
const { fresh, problem } = useAnswer('rebuiltRow', () => ({
  ks: pinnedKs.value,
  row: comparedRow.value,
  as: kind.value,
}));
const reply = computed(() => (fresh.value?.question.as === kind.value ? fresh.value.value : null));
const hasGap = computed(() => reply.value && Object.keys(reply.value.rebuilt).length === 0);

const featureAt = (point: number) => reply.value?.drawn?.[point] ?? point;

const complaint = useComplaint(comparedRow);

const cells = useSteady(() =>
  pins.value.map((pin) => {
    const rebuilt = reply.value?.rebuilt[pin.k];
    if (!reply.value || !rebuilt) return null;
    const captions = [say('compare.row.loss', { share: formatRoughShare(rebuilt.errorRatio) })];
    if (kind.value === 'image') {
      const [pixels, features] = [rebuilt.values.length, result.analysis.features.length];
      const ratio = compressionRatio(result.table.rows, pixels, features, pin.k);
      captions.unshift(say('compare.row.compression', { ratio }));
    }
    return {
      captions,
      figures: rebuiltRowFigures(reply.value, featureShape.value, names.value, pin).map(
        (figure) => ({ ...figure, captions }),
      ),
    };
  }),
);

const sentences = computed(() => {
  if (!reply.value || hasGap.value) return [];
  const { use, drawn, original } = reply.value;
  const row = rowTitle(reply.value);
  const total = result.analysis.features.length;
  return [
    say(`compare.row.${form.value}`, { row }),
    original.some(Number.isNaN) ? say('compare.row.filled') : '',
    use === ROW_USE.heldOut ? say('compare.row.heldOut') : '',
    use === ROW_USE.leftOut ? say('compare.row.leftOut') : '',
    drawn
      ? say(`compare.row.thinned.${kind.value === 'series' ? 'series' : 'plain'}`, {
          count: drawn.length,
          total,
        })
      : '',
  ];
});

const tab = useTab();

provideCaptions(() => sentences.value);
</script>

<template>
  <PanelCard
    :about="say('terms.rebuilt')"
    :title="say('compare.row.title')"
    :style="{ '--features': names.length }"
  >
    <template #tools>
      <p v-if="problem" class="about complaint">{{ sayProblem(problem) }}</p>
      <p v-else-if="complaint" class="about complaint" role="alert">{{ complaint }}</p>
      <p v-else class="about hint" aria-live="polite">{{ joinSentences(sentences) }}</p>
      <ShapeChoice class="shape" @change="tab = 'row'" />
      <RowPicker
        v-model:complaint="complaint"
        :row="comparedRow ?? reply?.row ?? 0"
        :rows="result.table.rows"
      />
    </template>
    <div v-if="reply && hasGap" class="gap filling">
      <p role="status">{{ say('compare.row.gap', { row: rowTitle(reply) }) }}</p>
    </div>
    <PinColumns v-else v-slot="{ column }" class="filling" :class="form" in-card>
      <template v-if="cells[column]">
        <p class="caption">
          <span v-for="(caption, at) in cells[column].captions" :key="at">{{ caption }}</span>
        </p>
        <RowFigures
          :figures="cells[column].figures"
          :form="form"
          :name-at="(point) => names[featureAt(point)]"
          @pick="losses.choose(featureAt($event))"
        />
      </template>
      <PendingCell v-else />
    </PinColumns>
  </PanelCard>
</template>

<style scoped>
.about {
  flex: 1;
  margin: 0 6px;
  font-size: 11px;
  line-height: 13px;
}

.shape {
  margin-right: 6px;
}

.list {
  --least-height: calc(70px + var(--features) * 14px);
}

.series,
.image {
  --least-height: 260px;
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

@container (width < 1040px) {
  .card > :deep(.heading) {
    flex-wrap: wrap;
    row-gap: 0;
    justify-content: end;
  }

  .about {
    flex-basis: 100%;
    order: 1;
    margin: 2px 0 4px;
  }
}

@container cell (width < 240px) {
  .caption {
    flex-direction: column;
  }
}

.gap {
  display: grid;
  place-items: center;
  color: var(--muted);
}
</style>
