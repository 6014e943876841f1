<script setup lang="ts">
import { provide } from 'vue';
import { say } from '#shared/messages/say';
import { FOREIGN_ROWS } from '#renderer/rows/foreign-rows';
import {
  applied,
  changeReading,
  newRows,
  reading,
  tab,
  type NamedModel,
} from '#renderer/stores/apply';
import { judgement } from '#renderer/stores/apply-result';
import AppliedResult from './apply/AppliedResult.vue';
import ApplyHeader from './apply/ApplyHeader.vue';
import AskForTable from './apply/AskForTable.vue';
import ModelPanel from './apply/ModelPanel.vue';
import NewRowsReading from './apply/NewRowsReading.vue';
import { useAppliedLabels } from './apply/use-applied-labels';
import { READING } from './data/use-reading';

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
