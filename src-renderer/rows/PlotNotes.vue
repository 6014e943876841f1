<script setup lang="ts">
import { computed } from 'vue';
import { say } from '../../src-shared/messages/say';
import { result } from '../stores/analysis';
import { ignoresLeftOut } from '../stores/score-plot';
import { useForeignRows } from './foreign-rows';

const { notes } = defineProps<{ notes: (string | null | false | undefined)[] }>();

const shown = computed(() => notes.filter((note) => !!note));
const isForeign = useForeignRows() !== null;
const hasLeftOut = computed(() => !isForeign && (result.value?.analysis.withheld.leftOut ?? 0) > 0);
</script>

<template>
  <div v-if="shown.length > 0 || hasLeftOut" class="notes hint">
    <p v-for="(note, index) in shown" :key="index">{{ note }}</p>
    <label v-if="hasLeftOut" class="check">
      <input v-model="ignoresLeftOut" type="checkbox" />{{ say('rows.ignoreLeftOut') }}
    </label>
  </div>
</template>

<style scoped>
.notes {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: 0 5px;
}

.check {
  margin-left: auto;
}
</style>
