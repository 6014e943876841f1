<script setup lang="ts">
import { computed } from 'vue';
import { say } from '#shared/messages/say';
import type { SourcePreview } from '#shared/table/preview';
import CellControls from '#renderer/parts/reading/CellControls.vue';
import ReshapeControls from '#renderer/parts/reading/reshape/ReshapeControls.vue';
import RowControls from '#renderer/parts/reading/RowControls.vue';
import { useFitSession } from '#renderer/session/use-session';
import FoldingPanel from '#renderer/ui/panels/FoldingPanel.vue';

defineProps<{ preview: SourcePreview }>();
const { table } = useFitSession().reading;

const hasLimits = computed(() => !!table.value?.notes.some(({ code }) => code === 'belowLimit'));
</script>

<template>
  <FoldingPanel :name="say('side.name')">
    <template #bar>
      <h2>{{ say('data.reading') }}</h2>
    </template>
    <CellControls :preview="preview" :offers-limit="hasLimits" />
    <RowControls :preview="preview" />
    <ReshapeControls :preview="preview" />
  </FoldingPanel>
</template>

<style scoped>
h2 {
  margin-right: auto;
  font-size: 13px;
  font-weight: 600;
}
</style>
