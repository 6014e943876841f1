<script setup lang="ts">
import {
  defaultRangeExtractor,
  useVirtualizer,
  type Range,
  type Rect,
} from '@tanstack/vue-virtual';
import { useResizeObserver } from '@vueuse/core';
import { computed, nextTick, onUnmounted, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { formatNumber } from '#shared/charts/format';
import { histogramTable } from '#shared/charts/histogram-table';
import { say } from '#shared/messages/say';
import type { TableSummary } from '#shared/protocol/parts/replies';
import { canTake } from '#shared/protocol/roles-by-name';
import type { Histogram } from '#shared/table/columns/histogram';
import { ROLES, type Role } from '#shared/table/settings';
import { isCodingWords } from '#renderer/app/coding-words';
import { useFitSession } from '#renderer/session/use-session';
import { stepByKey } from '#renderer/ui/controls/step-by-key';
import NumbersDialog from '#renderer/ui/figure/NumbersDialog.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import ColumnItem from './ColumnItem.vue';
import SmallHistogram from './SmallHistogram.vue';
import { useHistograms } from './use-histograms';
import { useTicks } from './use-ticks';
import WordsDialog from './words/WordsDialog.vue';

const ITEM_HEIGHT = { plain: 44, described: 62 };

const { table } = defineProps<{ table: TableSummary }>();
const emit = defineEmits<{ point: [column: number] }>();
const { roleCounts, roles, setRole } = useFitSession().fit;

const query = ref('');
const searchable = computed(() =>
  table.columns.map(({ name, description = '' }) => `${name}\n${description}`.toLowerCase()),
);
const listed = computed(() => {
  const sought = query.value.trim().toLowerCase();
  return [...searchable.value.keys()].filter((i) => searchable.value[i].includes(sought));
});
const { ticked, tickAll, toggle } = useTicks(listed);

/** The place in the list of the item that the keyboard is on. */
const current = ref(0);
watch(listed, () => (current.value = 0));

/** The current item is there even when out of view, so that it keeps the focus. */
const withItem = (place: number) => (range: Range) =>
  [...new Set([...defaultRangeExtractor(range), Math.min(place, range.count - 1)])].sort(
    (a, b) => a - b,
  );

const scroller = useTemplateRef('scroller');
const list = useVirtualizer(
  computed(() => ({
    count: listed.value.length,
    getScrollElement: () => scroller.value,
    estimateSize: (place: number) =>
      ITEM_HEIGHT[table.columns[listed.value[place]].description ? 'described' : 'plain'],
    // A new function, so that the heights are asked for again when the list changes.
    getItemKey: (place: number) => listed.value[place],
    overscan: 4,
    // The default also measures at once, which lays the view out in the task that builds it.
    observeElementRect: (_list: unknown, report: (size: Rect) => void) =>
      useResizeObserver(scroller, ([{ contentRect }]) => report(contentRect)).stop,
    rangeExtractor: withItem(current.value),
  })),
);
const items = computed(() =>
  list.value
    .getVirtualItems()
    .map(({ index, start, size }) => ({ column: listed.value[index], index, start, size })),
);
const histogramOf = useHistograms(
  () => table,
  computed(() => items.value.map(({ column }) => column)),
);

const tabulated = shallowRef<{ name: string; histogram: Histogram } | null>(null);

function tabulate(column: number) {
  const histogram = histogramOf(column);
  tabulated.value = histogram && { name: table.columns[column].name, histogram };
}

/** The column whose words the dialog shows first, if the user asked for one. */
const wordsOf = ref<string | null>(null);
const { options } = useFitSession().reading;
const hasWords = computed(() => table.columns.some(({ words }) => words) || !!options.value.readAs);

function showWords(isShown: boolean, name: string | null = null) {
  [isCodingWords.value, wordsOf.value] = [isShown, name];
}

onUnmounted(() => showWords(false));

async function step(event: KeyboardEvent) {
  const place = stepByKey(event.key, current.value + 1, listed.value.length, 'list');
  if (place === null) return;
  event.preventDefault();
  current.value = place - 1;
  await nextTick();
  scroller.value?.querySelector<HTMLElement>('input[tabindex="0"]')?.focus();
}

/** The buttons act on the ticked columns or, with none ticked, on all that are listed. */
const targets = computed(() => (ticked.value.size > 0 ? [...ticked.value] : listed.value));
const targetKind = computed(() => {
  if (ticked.value.size > 0) return 'selected';
  return query.value.trim() === '' ? 'all' : 'found';
});
const skipped = ref(0);

function setRoleOfTargets(role: Role) {
  const columns = targets.value.map((column) => table.columns[column]);
  skipped.value = columns.filter((column) => !canTake(column, role)).length;
  setRole(columns, role);
}

watch(targets, () => (skipped.value = 0));
watch(query, () => list.value.scrollToOffset(0));
</script>

<template>
  <PanelCard
    :about="say('terms.roles')"
    :title="say('data.columns')"
    :hint="say('data.roleCounts', roleCounts)"
  >
    <div class="finding">
      <input
        v-model="query"
        class="field search"
        type="search"
        :placeholder="say('data.search')"
        :aria-label="say('data.search')"
      />
      <button v-if="hasWords" class="link" aria-haspopup="dialog" @click="showWords(true)">
        {{ say('words.open') }}
      </button>
    </div>
    <div class="bulk">
      <label class="check" :title="say('data.selectHint')">
        <input
          type="checkbox"
          :aria-label="say('data.selectAll')"
          :checked="ticked.size > 0 && ticked.size === listed.length"
          :indeterminate="ticked.size > 0 && ticked.size < listed.length"
          @change="tickAll(ticked.size < listed.length)"
        />
        <span class="one-line">{{
          say(`data.bulk.${targetKind}`, { count: targets.length })
        }}</span>
      </label>
      <div class="segments" role="group" :aria-label="say('data.bulk.name')">
        <button
          v-for="role in ROLES"
          :key="role"
          :disabled="targets.length === 0"
          :title="say(`data.roleHint.${role}`)"
          @click="setRoleOfTargets(role)"
        >
          {{ say(`role.${role}`) }}
        </button>
      </div>
    </div>
    <p v-if="listed.length === 0" class="hint">{{ say('data.noMatch', { query }) }}</p>
    <div ref="scroller" class="scroller">
      <ul :style="{ height: `${list.getTotalSize()}px` }">
        <ColumnItem
          v-for="{ column, index, start, size } in items"
          :key="column"
          :style="{ top: `${start}px`, height: `${size}px` }"
          :column="table.columns[column]"
          :among="items.map((item) => table.columns[item.column].name)"
          :role-in-force="roles[column]"
          :histogram="histogramOf(column)"
          :ticked="ticked.has(column)"
          :is-current="index === current"
          :aria-posinset="index + 1"
          :aria-setsize="listed.length"
          @focusin="current = index"
          @step="step"
          @tabulate="tabulate(column)"
          @code="showWords(true, table.columns[column].name)"
          @toggle="(extend) => toggle(column, extend)"
          @point="emit('point', column)"
        />
      </ul>
    </div>
    <p v-if="skipped > 0" class="hint" role="status">
      {{ say('data.bulk.skipped', { count: skipped }) }}
    </p>
    <WordsDialog
      v-if="isCodingWords"
      :columns="table.columns"
      :first="wordsOf"
      @close="showWords(false)"
    />
    <NumbersDialog
      v-if="tabulated"
      :title="say('data.histogram.name', { name: tabulated.name })"
      :description="say('data.histogram.about')"
      :table="histogramTable(tabulated.histogram)"
      @close="tabulated = null"
    >
      <div>
        <SmallHistogram class="enlarged" :histogram="tabulated.histogram" />
        <p class="hint range" aria-hidden="true">
          <span>{{ formatNumber(tabulated.histogram.min) }}</span>
          <span>{{ formatNumber(tabulated.histogram.max) }}</span>
        </p>
      </div>
    </NumbersDialog>
  </PanelCard>
</template>

<style scoped>
svg.enlarged {
  display: block;
  width: 100%;
  height: min(110px, 15vh);
  border-bottom: 1px solid var(--line);
  color: var(--accent);
}

.range {
  display: flex;
  justify-content: space-between;
}

.finding {
  display: flex;
  gap: 10px;
  font-size: 12px;
  white-space: nowrap;
}

.search {
  flex: 1;
  min-width: 0;
}

.bulk {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: 0 0 6px 6px;
  border-bottom: 1px solid var(--control-line);
  font-size: 12px;
  white-space: nowrap;
}

.check {
  min-width: 0;
}

.segments > button {
  padding: 0 6px;
}

.segments > button + button {
  border-left: 1px solid var(--line);
  border-top-left-radius: 0;
  border-bottom-left-radius: 0;
}

.scroller {
  flex: 1 1 0;
  margin: -6px -12px 0 0;
  overflow-y: scroll;
}

ul {
  position: relative;
}

li {
  position: absolute;
  width: 100%;
}
</style>
