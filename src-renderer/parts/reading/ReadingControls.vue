<script setup lang="ts">
import { say } from '#shared/messages/say';
import type { SourcePreview } from '#shared/table/preview';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import CellControls from './CellControls.vue';
import ReshapeControls from './reshape/ReshapeControls.vue';
import RowControls from './RowControls.vue';

defineProps<{ preview: SourcePreview }>();
</script>

<template>
  <PanelCard class="reading" :title="say('data.reading')">
    <div class="sections">
      <CellControls :preview="preview" offers-limit />
      <RowControls :preview="preview" />
      <ReshapeControls :preview="preview" />
    </div>
  </PanelCard>
</template>

<style scoped>
.reading {
  flex: none;
}

.sections {
  margin-bottom: -10px;
  columns: 248px 3;
  column-gap: 28px;
}

.sections > * {
  padding-bottom: 14px;
  break-inside: avoid;
}
</style>
