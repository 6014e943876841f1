<script setup lang="ts">
import { useTitle } from '@vueuse/core';
import { say } from '#shared/messages/say';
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
import { notice } from './stores/notices';
import { isSaved, project } from './stores/project';
import { shownFile } from './stores/table';
import { isChoosingTables } from './stores/tables';
import { isGuideOpen, view } from './stores/view';
import { useDesktop } from './use-desktop';
import { useFocusKeeper } from './use-focus-keeper';
import { usePaste } from './use-paste';
import { useTypingBeforeClicks } from './use-typing';
import ApplyView from './views/ApplyView.vue';
import CompareView from './views/CompareView.vue';
import DataView from './views/DataView.vue';
import ExploreView from './views/ExploreView.vue';
import ReduceView from './views/ReduceView.vue';
import StartView from './views/StartView.vue';

useDesktop();
usePaste();
useFocusKeeper();
useTypingBeforeClicks();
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
  <div class="screen">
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
  </div>
  <ProgressCard class="progress" />
  <NoticeCard v-if="notice" :shown="notice" />
  <GuideDialog v-if="isGuideOpen" @close="isGuideOpen = false" />
  <TablesDialog v-if="isChoosingTables" />
  <DropZone />
  <FocusHint />
</template>

<style scoped>
/* Messages take their room from the screen, and so cover nothing on it. */
:global(#app) {
  display: flex;
  flex-direction: column;
}

.screen {
  position: relative;
  flex: 1;
  min-height: 0;
}

.workspace {
  display: grid;
  grid-template: auto minmax(0, 1fr) / var(--side-width) minmax(0, 1fr);
  height: 100%;
}

.across {
  grid-column: 1 / -1;
}

/* It comes with every fit, so it lies on the status bar, which has no control, and moves nothing. */
@media (width >= 1000px) or (height >= 500px) {
  .screen:has(.status-bar) + .progress {
    margin-top: calc(-1 * var(--status-height));
  }
}

/* Only zooming makes the page this small. The side panel folds into a bar over the view. */
@media (width < 1000px) {
  .workspace {
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
  }
}

/* The whole screen scrolls, so that the header and the status bar leave their room to the view. */
@media (width < 1000px) and (height < 500px) {
  .screen {
    overflow-y: auto;
    scroll-padding: calc(var(--bar-height) + 8px) 0 44px;
  }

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
