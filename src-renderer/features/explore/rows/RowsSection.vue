<script setup lang="ts">
import { computed } from 'vue';
import { nameIn } from '#shared/decompose/component-name';
import { percentKept } from '#shared/decompose/percent';
import { sayProblem } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import { clamp } from '#shared/numeric/clamp';
import { CLOUD_COMPONENTS } from '#shared/protocol/questions/rows';
import { PLOT_LAYOUTS } from '#shared/protocol/setup';
import ReducedTable from '#renderer/parts/reduced/ReducedTable.vue';
import LabelChoice from '#renderer/parts/rows/LabelChoice.vue';
import AxisFields from '#renderer/parts/scores/AxisFields.vue';
import PairPlot from '#renderer/parts/scores/PairPlot.vue';
import ScoresColour from '#renderer/parts/scores/ScoresColour.vue';
import type { Result } from '#renderer/session/result';
import { useAnswer, useFitSession } from '#renderer/session/use-session';
import SegmentChoice from '#renderer/ui/controls/SegmentChoice.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import PlotMessage from '#renderer/ui/panels/PlotMessage.vue';
import OrderPlots from './OrderPlots.vue';
import PairGrid from './PairGrid.vue';
import SpacePlot from './SpacePlot.vue';

const { result } = defineProps<{ result: Result }>();
const { layout, ellipses: showsEllipses } = useFitSession().choices.figures;
const { k, scoring, componentCount } = useFitSession().components;
const { colourBy, plot, shadeBy } = useFitSession().scorePlot;

/** The kept components, as far as the layout can do with so few and has room for so many. */
const count = computed(() =>
  layout.value === 'space' ? 3 : clamp(k.value, layout.value === 'order' ? 1 : 3, CLOUD_COMPONENTS),
);
const wantsCloud = computed(() => layout.value !== 'pair' && componentCount.value >= count.value);
const isDense = computed(() => layout.value === 'order');
const { answered, problem, isPending } = useAnswer('scoreCloud', () => {
  const colouring = { colourBy: colourBy.value, shadeBy: shadeBy.value };
  const size = { count: count.value, isDense: isDense.value };
  return wantsCloud.value ? { ...scoring.value, ...colouring, ...size } : null;
});
/** One that was made for another layout may have too few components for this one. */
const cloud = computed(() =>
  wantsCloud.value && answered.value?.question.isDense === isDense.value ? answered.value : null,
);
const countNote = computed(() => {
  if (count.value === k.value) return null;
  const key = count.value < k.value ? 'labels.firstComponents' : 'rows.notAllKept';
  return say(key, { count: count.value, k: k.value });
});

const whyNoCloud = computed(() => {
  if (problem.value) return sayProblem(problem.value);
  if (wantsCloud.value) return null;
  const key = result.analysis.spectrum.maxK < 3 ? 'rows.needsThree' : 'rows.needsThreeRotated';
  return say(key, { layout: layout.value, count: componentCount.value });
});

/** The share of each component on show. */
const shares = computed(() => {
  if (cloud.value) {
    const { shares } = cloud.value.value;
    return new Map(shares.slice(0, layout.value === 'space' ? 3 : undefined).entries());
  }
  const { x, y, points } = plot.value ?? {};
  return new Map(points?.shares.map((share, at) => [(at === 0 ? x : y) ?? 0, share]));
});

const sentence = computed(() => {
  if (!plot.value) return '';
  const share = percentKept([...shares.value.values()].reduce((a, b) => a + b));
  const { points } = plot.value;
  const names = [...shares.value.keys()].map((component) => nameIn(points, component));
  return say(layout.value === 'order' ? 'rows.sentence.order' : 'rows.sentence', {
    names,
    count: names.length,
    share,
  });
});
const dated = computed(() => String(result.analysis.timeLabels.length > 0));
const gaps = computed(() => plot.value && plot.value.result.table.rows - plot.value.points.total);
</script>

<template>
  <div class="rows" :data-layout="layout" :style="{ '--count': count }">
    <div class="lead">
      <p>
        {{ sentence }}
        <span v-if="gaps" class="aside">{{ say('rows.gaps', { count: gaps }) }}</span>
      </p>
      <SegmentChoice
        :aria-label="say('rows.layouts')"
        :options="PLOT_LAYOUTS"
        :value="layout"
        :word="(each) => say(`rows.layout.${each}`, { dated })"
        @choose="layout = $event"
      />
    </div>
    <PanelCard :about="say('terms.scores')" :title="say('figure.scores.title')">
      <template #tools>
        <label v-if="layout === 'pair' && componentCount > 1" class="check ellipses">
          <input v-model="showsEllipses" type="checkbox" />{{ say('rows.ellipses') }}
        </label>
        <AxisFields v-if="layout === 'pair'" />
        <ScoresColour :result="result" />
        <LabelChoice v-if="layout === 'order'" purpose="orderBy" />
        <LabelChoice v-else-if="layout !== 'grid'" purpose="naming" />
      </template>
      <PairPlot v-if="layout === 'pair'" detailed />
      <div v-else-if="cloud" class="cloud" :aria-busy="isPending">
        <SpacePlot v-if="layout === 'space'" :cloud="cloud" />
        <component
          :is="layout === 'grid' ? PairGrid : OrderPlots"
          v-else
          :cloud="cloud"
          :note="countNote"
        />
      </div>
      <PlotMessage v-else :waiting="!whyNoCloud" :text="whyNoCloud ?? say('reduce.projecting')" />
    </PanelCard>
    <ReducedTable beside :result="result" />
  </div>
</template>

<style scoped>
.rows {
  display: grid;
  grid-template: auto minmax(420px, 1fr) / minmax(0, 5fr) minmax(0, 3fr);
  gap: 10px var(--gap);
}

.lead {
  display: flex;
  grid-column: 1 / -1;
  gap: 16px;
  align-items: center;
  justify-content: space-between;
}

.segments {
  flex: none;
}

.ellipses {
  flex: none;
  align-self: center;
  margin-right: 4px;
  font-size: 12px;
}

.cloud {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 6px;
  min-height: 0;
}

@container (width < 1060px) {
  .rows {
    grid-template: auto max(400px, 100vh - 260px) 320px / minmax(0, 1fr);
  }
}

/* Many plots need the whole width, and each some height. */
.rows[data-layout='grid'],
.rows[data-layout='order'] {
  grid-template: auto max(var(--count) * 118px + 70px, 100vh - 250px) 320px / minmax(0, 1fr);
}
</style>
