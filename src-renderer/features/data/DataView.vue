<script setup lang="ts">
import { ref, useTemplateRef } from 'vue';
import { say } from '#shared/messages/say';
import type { SourcePreview } from '#shared/table/preview';
import RawLines from '#renderer/parts/reading/RawLines.vue';
import ResultNotes from '#renderer/parts/result/ResultNotes.vue';
import TroubleCard from '#renderer/parts/result/TroubleCard.vue';
import { useNotedLines } from '#renderer/parts/result/use-noted-lines';
import { useFitSession } from '#renderer/session/use-session';
import ColumnList from './ColumnList.vue';
import ParsedTable from './ParsedTable.vue';
import SwappedCorner from './SwappedCorner.vue';

defineProps<{ preview: SourcePreview }>();
const { isReading, table } = useFitSession().reading;
const { marked } = useNotedLines();

const parsedTable = useTemplateRef('parsedTable');
const pointedColumn = ref('');

function pointAt(column: number) {
  pointedColumn.value = table.value?.columns[column].name ?? '';
  parsedTable.value?.showColumn(column);
}
</script>

<template>
  <main class="stacked">
    <ResultNotes v-if="table"
      ><p class="headline">{{ say('data.headline') }}</p></ResultNotes
    >
    <TroubleCard />
    <SwappedCorner v-if="preview.reshaping?.corner" :corner="preview.reshaping.corner" />
    <div class="cards" :aria-busy="isReading">
      <RawLines
        v-if="preview.rawLines.length > 0"
        class="raw"
        :preview="preview"
        :marked="marked"
        :can-enlarge="!!table"
      />
      <template v-if="table">
        <ColumnList class="columns" :table="table" @point="pointAt" />
        <ParsedTable
          ref="parsedTable"
          class="parsed"
          :table="table"
          :pointed-column="pointedColumn"
        />
      </template>
    </div>
  </main>
</template>

<style scoped>
.headline {
  font-size: 15px;
  font-weight: 600;
  line-height: 28px;
}

.cards {
  display: grid;
  flex: 1 0 392px;
  min-height: 0;
  grid-template: minmax(150px, 1fr) minmax(230px, 2.2fr) / clamp(336px, 36%, 440px) minmax(0, 1fr);
  gap: var(--gap);
}

/* The cards take the room that there is, however much they hold. */
.cards > * {
  contain: size;
}

.cards:has(.tall) {
  flex-basis: 582px;
  grid-template-rows: minmax(340px, 3fr) minmax(230px, 1fr);
}

.raw {
  grid-column: 1 / -1;
}

.raw:only-child,
.columns:first-child,
.columns:first-child + .parsed {
  grid-row: span 2;
}

@media (width < 800px) {
  main.stacked > .cards {
    flex: none;
    grid-template: 180px 320px / minmax(0, 1fr);
    grid-auto-rows: 280px;
  }

  main.stacked > .cards:has(.tall) {
    grid-template-rows: 340px 320px;
  }
}
</style>
