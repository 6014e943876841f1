<script setup lang="ts">
import { provide } from 'vue';
import { say } from '#shared/messages/say';
import { READING } from '#renderer/parts/reading/use-reading';
import { FOREIGN_ROWS } from '#renderer/parts/rows/foreign-rows';
import {
  applied,
  changeReading,
  newRows,
  reading,
  tab,
  type NamedModel,
} from '#renderer/session/apply';
import { judgement } from '#renderer/session/apply-result';
import AppliedResult from './AppliedResult.vue';
import ApplyHeader from './ApplyHeader.vue';
import AskForTable from './AskForTable.vue';
import ModelPanel from './ModelPanel.vue';
import NewRowsReading from './NewRowsReading.vue';
import { useAppliedLabels } from './use-applied-labels';

defineProps<{ model: NamedModel }>();

provide(READING, { reading, changeReading });
provide(FOREIGN_ROWS, { useLabels: useAppliedLabels });
</script>

<template>
  <div>
    <ApplyHeader class="across" />
    <ModelPanel :model="model" />
    <AppliedResult v-if="applied && tab === 'result'" :applied="applied" />
    <NewRowsReading
      v-else-if="newRows"
      :model="model"
      :name="newRows.source.name"
      :read="newRows"
    />
    <AskForTable v-else :model="model" />
    <footer class="across status-bar hint">
      <span class="one-line">
        <template v-if="applied">
          {{
            say(judgement ? 'apply.status.scored' : 'apply.status', {
              name: applied.source.name,
              rows: applied.table.rows,
              scored: judgement?.points.total ?? 0,
            })
          }}
        </template>
      </span>
      <span>{{ say('apply.status.about') }}</span>
    </footer>
  </div>
</template>

<style scoped>
.across {
  grid-column: 1 / -1;
}
</style>
