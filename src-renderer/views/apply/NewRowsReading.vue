<script setup lang="ts">
import type { NewRowsRead } from '../../../src-shared/apply';
import { say } from '../../../src-shared/messages/say';
import ProblemCard from '../../components/ProblemCard.vue';
import { isReadingNewRows, type NamedModel } from '../../stores/apply';
import RawLines from '../data/RawLines.vue';
import ReadingControls from '../data/ReadingControls.vue';
import NeededColumns from './NeededColumns.vue';

defineProps<{ model: NamedModel; name: string; read: NewRowsRead }>();
</script>

<template>
  <main>
    <ProblemCard
      v-if="'problem' in read"
      :title="say('apply.trouble', { name })"
      :problem="read.problem"
      :aria-busy="isReadingNewRows"
    />
    <ReadingControls :preview="read.preview" />
    <NeededColumns class="needed" :features="model.features" />
    <RawLines v-if="read.preview.rawLines.length > 0" class="raw" :preview="read.preview" />
  </main>
</template>

<style scoped>
main {
  display: flex;
  flex-direction: column;
  gap: var(--gap);
  padding: 16px;
  overflow-y: auto;
}

main > .needed {
  flex: none;
}

main > .raw {
  flex: 1 0 140px;
}
</style>
