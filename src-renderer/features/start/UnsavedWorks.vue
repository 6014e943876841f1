<script setup lang="ts">
import { say } from '#shared/messages/say';
import { detailOf, forgetWork } from '#renderer/session/kept-work';
import { useFitSession, useOpening } from '#renderer/session/use-session';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';
import SourceList from './SourceList.vue';

const { unsavedWorks } = useFitSession().keptWork;
const { restoreWork } = useOpening();
</script>

<template>
  <SourceList
    v-slot="{ source }"
    :title="say('kept.title')"
    :sources="unsavedWorks.map((work) => ({ ...work, detail: detailOf(work) }))"
    compact
    @choose="restoreWork"
  >
    <button
      class="icon-button forget"
      :aria-label="say('kept.forget', { name: source.name })"
      :title="say('kept.forget', { name: source.name })"
      @click="forgetWork(source)"
    >
      <AppIcon name="close" />
    </button>
  </SourceList>
</template>

<style scoped>
.forget {
  margin: 0 4px;
  padding: 8px;
}

.forget:hover {
  background: var(--page);
}
</style>
