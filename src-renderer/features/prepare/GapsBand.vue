<script setup lang="ts">
import { computed } from 'vue';
import { formatCount } from '#shared/charts/format';
import { gapsFigure } from '#shared/charts/prepare/gaps-figure';
import { say } from '#shared/messages/say';
import type { Gaps } from '#shared/protocol/questions/prepare';
import type { ColumnSummary } from '#shared/table/column';
import type { Result } from '#renderer/session/result';
import { useFitSession } from '#renderer/session/use-session';
import FigureChart from '#renderer/ui/figure/FigureChart.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';

const LISTED = 100;

const { gaps, result } = defineProps<{ gaps: Gaps; result: Result }>();
const { changePreparation, isStale, preparation, setRole } = useFitSession().fit;

const costs = computed(() =>
  gaps.columns
    .slice(0, LISTED)
    .map((each) => ({ ...each, summary: result.table.columns[each.column] })),
);
const figure = computed(() => {
  const names = costs.value.slice(0, gaps.shares.rows).map(({ summary }) => summary.name);
  return gapsFigure(names, gaps, result.table.rows);
});
const among = (drawn: number) =>
  drawn < gaps.columns.length
    ? say('prepare.gaps.among', { drawn, count: gaps.columns.length })
    : '';

function setAside(column: ColumnSummary) {
  const { categories = [] } = preparation.value;
  if (categories.includes(column.name))
    changePreparation({ categories: categories.filter((name) => name !== column.name) });
  setRole([column], 'label');
}
</script>

<template>
  <div class="gaps" :style="{ '--columns': gaps.shares.rows }" :aria-busy="isStale">
    <PanelCard :title="figure.title" :hint="among(gaps.shares.rows)">
      <FigureChart :figure="figure" />
    </PanelCard>
    <PanelCard
      :title="say('prepare.gaps.costs')"
      :about="say('prepare.gaps.costs.about')"
      :hint="say('prepare.gaps.rows', { rows: gaps.rows })"
    >
      <div class="list" tabindex="0" role="group" :aria-label="say('prepare.gaps.costs')">
        <table>
          <thead>
            <tr>
              <th>{{ say('prepare.column') }}</th>
              <th>{{ say('prepare.gaps') }}</th>
              <th>{{ say('prepare.gaps.alone') }}</th>
              <td />
            </tr>
          </thead>
          <tbody>
            <tr v-for="{ column, summary, gaps: count, alone } in costs" :key="column">
              <td class="one-line" :title="summary.name">{{ summary.name }}</td>
              <td>{{ formatCount(count) }}</td>
              <td>{{ formatCount(alone) }}</td>
              <td>
                <button
                  class="link"
                  :aria-label="say('prepare.gaps.setAside.named', { name: summary.name })"
                  @click="setAside(summary)"
                >
                  {{ say('prepare.gaps.setAside') }}
                </button>
              </td>
            </tr>
          </tbody>
        </table>
        <p v-if="costs.length < gaps.columns.length" class="hint">{{ among(costs.length) }}</p>
      </div>
    </PanelCard>
  </div>
</template>

<style scoped>
.gaps {
  display: grid;
  flex: none;
  grid-auto-rows: max(200px, 120px + var(--columns) * 12.5px);
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--gap);
}

.list {
  overflow-y: auto;
}

table {
  width: 100%;
  border-spacing: 0;
  font-variant-numeric: tabular-nums;
}

th,
td {
  padding: 4px 6px;
  border-bottom: 1px solid var(--gridline);
  text-align: right;
  white-space: nowrap;
}

thead {
  position: sticky;
  top: 0;
  background: var(--surface);
  font-size: 12px;
}

tr > :first-child {
  width: 50%;
  max-width: 0;
  text-align: left;
}

@container (width < 560px) {
  .gaps {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
