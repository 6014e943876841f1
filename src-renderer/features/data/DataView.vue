<script setup lang="ts">
import { ref, useTemplateRef } from 'vue';
import { say } from '#shared/messages/say';
import type { SourcePreview } from '#shared/table/preview';
import RawLines from '#renderer/parts/reading/RawLines.vue';
import ReadingControls from '#renderer/parts/reading/ReadingControls.vue';
import ResultNotes from '#renderer/parts/result/ResultNotes.vue';
import TroubleCard from '#renderer/parts/result/TroubleCard.vue';
import { useFitSession } from '#renderer/session/use-session';
import ColumnList from './ColumnList.vue';
import ParsedTable from './ParsedTable.vue';

defineProps<{ preview: SourcePreview }>();
const { isReading, table } = useFitSession().reading;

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
    <ReadingControls :preview="preview" />
    <div class="below" :aria-busy="isReading">
      <ColumnList v-if="table" class="columns" :table="table" @point="pointAt" />
      <div class="stacked contents">
        <TroubleCard />
        <RawLines v-if="preview.rawLines.length > 0" class="raw" :preview="preview" can-enlarge />
        <ParsedTable
          v-if="table"
          ref="parsedTable"
          class="parsed"
          :table="table"
          :pointed-column="pointedColumn"
        />
      </div>
    </div>
  </main>
</template>

<style scoped>
.headline {
  font-size: 15px;
  font-weight: 600;
  line-height: 28px;
}

.below {
  display: flex;
  flex: 1 0 380px;
  gap: var(--gap);
  min-height: 0;
}

.columns {
  flex: 0 0 clamp(336px, 34%, 440px);
}

.contents {
  flex: 1;
  min-width: 0;
}

.contents > .raw {
  flex: 1.5 1 80px;
  min-height: 136px;
}

.contents > .raw.tall {
  flex: 20 0 320px;
}

.parsed {
  flex: 3.5 1 0;
  min-height: 150px;
}

@media (width < 800px) {
  .below {
    flex: none;
    flex-direction: column;
  }

  .columns {
    flex-basis: 320px;
  }

  .contents > .raw {
    flex: 0 0 150px;
  }

  .parsed {
    flex: 0 0 280px;
  }
}
</style>
