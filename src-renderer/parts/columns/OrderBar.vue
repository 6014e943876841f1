<script setup lang="ts">
import { computed } from 'vue';
import { sayProblem } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import type { TableSummary } from '#shared/protocol/parts/replies';
import ModalDialog from '#renderer/ui/panels/ModalDialog.vue';
import ConditionList from './ConditionList.vue';
import type { RowOrder } from './use-row-order';

// For a grid that is sorted or filtered: it says so, and holds the conditions.
const { order, table } = defineProps<{ order: RowOrder; table: TableSummary }>();
const isFiltering = defineModel<boolean>({ required: true });
const { where, rows, problem, isInUse, isPending, reset } = order;

const sentence = computed(() => {
  if (problem.value) return sayProblem(problem.value);
  if (isPending.value) return say('grid.order.pending');
  return say('grid.order', { shown: rows.value?.length ?? table.rows });
});
</script>

<template>
  <p v-if="isInUse" :class="problem ? 'complaint' : 'hint'" role="status">
    {{ sentence }}
    <button class="link" @click="reset">
      {{ say(isPending ? 'work.cancel' : 'grid.order.reset') }}
    </button>
  </p>
  <ModalDialog
    v-if="isFiltering"
    v-slot="{ close }"
    class="filter"
    :title="say('grid.filter')"
    @close="isFiltering = false"
  >
    <p class="hint">{{ say('grid.filter.hint') }}</p>
    <ConditionList
      v-model="where"
      :columns="table.columns"
      :is-open="where.length === 0"
      @cancel="where.length === 0 && close()"
    />
    <p v-if="where.length > 0" :class="{ complaint: problem }">{{ sentence }}</p>
  </ModalDialog>
</template>

<style scoped>
/* Under the grid, so that a heading stays under the pointer for its second click. */
[role='status'] {
  order: 1;
}

.filter {
  width: 380px;
}
</style>
