<script setup lang="ts">
import { useTitle } from '@vueuse/core';
import { say } from '#shared/messages/say';
import { notice } from './app/notices';
import { isChoosingTables, view } from './app/view';
import ApplyView from './features/apply/ApplyView.vue';
import CompareView from './features/compare/CompareView.vue';
import DataView from './features/data/DataView.vue';
import ReadingPanel from './features/data/ReadingPanel.vue';
import ExploreView from './features/explore/ExploreView.vue';
import TablesDialog from './features/export/TablesDialog.vue';
import PreparePanel from './features/prepare/PreparePanel.vue';
import PrepareView from './features/prepare/PrepareView.vue';
import ReduceView from './features/reduce/ReduceView.vue';
import SidePanel from './features/side/SidePanel.vue';
import StartView from './features/start/StartView.vue';
import { hostFigures } from './parts/figure/host-figures';
import { createApplySession } from './session/apply-session';
import { createFitSession } from './session/fit-session';
import { createOpening } from './session/opening';
import { provideOpening, provideSession } from './session/use-session';
import AppHeader from './shell/AppHeader.vue';
import DropZone from './shell/DropZone.vue';
import ProgressCard from './shell/ProgressCard.vue';
import SelectionBar from './shell/SelectionBar.vue';
import StatusBar from './shell/StatusBar.vue';
import { useDesktop } from './shell/use-desktop';
import { useFocusKeeper } from './shell/use-focus-keeper';
import { usePaste } from './shell/use-paste';
import { useTypingBeforeClicks } from './shell/use-typing';
import FocusHint from './ui/controls/FocusHint.vue';
import NoticeCard from './ui/panels/NoticeCard.vue';

const work = createFitSession();
const applying = createApplySession();
const opening = createOpening(work, applying);
provideSession(work);
provideOpening(opening);
hostFigures();

const { shownFile } = work.reading;
const { model } = applying;

useDesktop();
usePaste();
useFocusKeeper();
useTypingBeforeClicks();
useTitle(() => {
  const { name } = opening.shown().reading.shownFile.value?.source ?? model.value ?? {};
  if (name === undefined) return say('start.name');
  const { file, isSaved } = work.project;
  return file.value && !model.value
    ? say('project.title', { name, project: file.value.name, isSaved: String(isSaved.value) })
    : say('header.title', { name });
});
</script>

<template>
  <div class="screen">
    <ApplyView
      v-if="model"
      class="workspace"
      :session="applying"
      :model="model"
      :covered="view === 'start' ? undefined : shownFile?.source"
    />
    <div v-else-if="shownFile && view !== 'start'" class="workspace">
      <AppHeader class="across" :source="shownFile.source" />
      <ReadingPanel v-if="view === 'data'" :preview="shownFile.preview" />
      <PreparePanel v-else-if="view === 'prepare'" />
      <SidePanel v-else />
      <DataView v-if="view === 'data'" :preview="shownFile.preview" />
      <PrepareView v-else-if="view === 'prepare'" />
      <CompareView v-else-if="view === 'compare'" />
      <ExploreView v-else-if="view === 'explore'" />
      <ReduceView v-else />
      <SelectionBar class="across selection" />
      <StatusBar class="across" />
    </div>
    <StartView v-else />
  </div>
  <ProgressCard class="progress" :applying="applying" />
  <NoticeCard v-if="notice" :shown="notice" />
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
