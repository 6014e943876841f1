<script setup lang="ts">
import { useTitle } from '@vueuse/core';
import { say } from '../src-shared/messages/say';
import AppHeader from './components/AppHeader.vue';
import DropZone from './components/DropZone.vue';
import FocusHint from './components/FocusHint.vue';
import GuideDialog from './components/GuideDialog.vue';
import NoticeCard from './components/NoticeCard.vue';
import ProgressCard from './components/ProgressCard.vue';
import StatusBar from './components/StatusBar.vue';
import TablesDialog from './components/TablesDialog.vue';
import SelectionBar from './rows/SelectionBar.vue';
import SidePanel from './side/SidePanel.vue';
import { model, newRows } from './stores/apply';
import { isSaved, project } from './stores/project';
import { shownFile } from './stores/table';
import { isChoosingTables } from './stores/tables';
import { isGuideOpen, view } from './stores/view';
import { useDesktop } from './use-desktop';
import { useFocusKeeper } from './use-focus-keeper';
import { usePaste } from './use-paste';
import ApplyView from './views/ApplyView.vue';
import CompareView from './views/CompareView.vue';
import DataView from './views/DataView.vue';
import ExploreView from './views/ExploreView.vue';
import ReduceView from './views/ReduceView.vue';
import StartView from './views/StartView.vue';

useDesktop();
usePaste();
useFocusKeeper();
useTitle(() => {
  const shown = newRows.value?.source ?? model.value ?? shownFile.value?.source;
  if (shown && project.value && !model.value)
    return say('project.title', {
      name: shown.name,
      project: project.value.name,
      isSaved: String(isSaved.value),
    });
  return shown ? say('header.title', { name: shown.name }) : say('start.name');
});
</script>

<template>
  <ApplyView v-if="model" class="workspace" :model="model" />
  <div v-else-if="shownFile && view !== 'start'" class="workspace">
    <AppHeader class="across" :source="shownFile.source" />
    <SidePanel />
    <DataView v-if="view === 'data'" :preview="shownFile.preview" />
    <CompareView v-else-if="view === 'compare'" />
    <ExploreView v-else-if="view === 'explore'" />
    <ReduceView v-else />
    <SelectionBar class="across selection" />
    <StatusBar class="across" />
  </div>
  <StartView v-else />
  <div class="messages">
    <NoticeCard />
    <ProgressCard />
  </div>
  <GuideDialog v-if="isGuideOpen" @close="isGuideOpen = false" />
  <TablesDialog v-if="isChoosingTables" />
  <DropZone />
  <FocusHint />
</template>

<style scoped>
.workspace {
  display: grid;
  grid-template: auto minmax(0, 1fr) / var(--side-width) minmax(0, 1fr);
  height: 100%;
}

.across {
  grid-column: 1 / -1;
}

.messages {
  position: fixed;
  z-index: 20;
  right: 20px;
  bottom: 40px;
  display: grid;
  gap: 8px;
  width: min(400px, 100vw - 40px);
}

/* Only zooming makes the page this small. The side panel folds into a bar over the view. */
@media (width < 1000px) {
  .workspace {
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
  }
}

/* The whole page scrolls, so that the header and the status bar leave their room to the view. */
@media (width < 1000px) and (height < 500px) {
  .workspace {
    grid-template-rows: auto auto 1fr;
    height: auto;
    min-height: 100%;
  }

  .workspace.workspace > :deep(main) {
    overflow: visible;
  }

  .selection {
    position: sticky;
    z-index: 7;
    bottom: 0;
  }
}
</style>
