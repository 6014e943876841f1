<script setup lang="ts">
import { say } from '#shared/messages/say';
import type { NewRowsRead } from '#shared/protocol/apply';
import RawLines from '#renderer/parts/reading/RawLines.vue';
import ReadingControls from '#renderer/parts/reading/ReadingControls.vue';
import type { NamedModel } from '#renderer/session/apply-session';
import { useSession } from '#renderer/session/use-session';
import ProblemCard from '#renderer/ui/panels/ProblemCard.vue';
import NeededColumns from './NeededColumns.vue';

defineProps<{ model: NamedModel; name: string; read: NewRowsRead }>();
const { isReading } = useSession().reading;
</script>

<template>
  <main class="stacked">
    <ProblemCard
      v-if="'problem' in read"
      :title="say('apply.trouble', { name })"
      :problem="read.problem"
      :aria-busy="isReading"
    />
    <ReadingControls :preview="read.preview" />
    <NeededColumns class="needed" :features="model.features" />
    <RawLines v-if="read.preview.rawLines.length > 0" class="raw" :preview="read.preview" />
  </main>
</template>

<style scoped>
main > .needed {
  flex: none;
}

main > .raw {
  flex: 1 0 140px;
}
</style>
