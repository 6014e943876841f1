<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { say } from '#shared/messages/say';
import { scree } from '#renderer/app/bridge';
import { language } from '#renderer/app/language';
import { showManual } from '#renderer/app/manual';
import { valueOrReport } from '#renderer/app/notices';
import { view } from '#renderer/app/view';
import { useFitSession, useOpening } from '#renderer/session/use-session';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';
import SampleList from './SampleList.vue';
import SourceList from './SourceList.vue';
import UnsavedWorks from './UnsavedWorks.vue';

const { lastWork } = useFitSession().keptWork;
const { shownFile } = useFitSession().reading;
const { chooseFile, openSource, restoreWork } = useOpening();

const sources = computedAsync(() => {
  // The main process names the samples, so another language means asking again.
  void language.value;
  return valueOrReport(scree.listSources());
}, null);
</script>

<template>
  <main class="start">
    <div class="column">
      <div class="brand">
        <span class="logo"><AppIcon name="scree" /></span>
        <div>
          <h1>{{ say('start.name') }}</h1>
          <p class="tagline">{{ say('start.tagline') }}</p>
          <button class="link" @click="showManual('start')">{{ say('manual.start') }}</button>
        </div>
      </div>
      <div class="opening">
        <div class="buttons">
          <button class="button primary" @click="chooseFile">{{ say('start.open') }}</button>
          <button v-if="shownFile" class="button" @click="view = 'reduce'">
            <span class="one-line">{{ say('start.back', { name: shownFile.source.name }) }}</span>
          </button>
          <button
            v-else-if="lastWork"
            class="button"
            :title="say('project.restoreHint')"
            @click="restoreWork(lastWork)"
          >
            <span class="one-line">{{ say('project.restore', { name: lastWork.name }) }}</span>
          </button>
        </div>
        <p>{{ say('start.otherWays') }}</p>
        <p class="hint">{{ say('start.forms') }}</p>
      </div>
      <div v-if="sources" class="lists">
        <div class="own">
          <UnsavedWorks />
          <SourceList
            :title="say('start.recent')"
            :sources="sources.recent"
            compact
            @choose="openSource"
          />
        </div>
        <SampleList :samples="sources.samples" />
      </div>
    </div>
  </main>
</template>

<style scoped>
.start {
  height: 100%;
  overflow: auto;
}

.column {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 28px;
  max-width: 808px;
  margin: 0 auto;
  padding: max(24px, 30vh - 170px) 24px 24px;
}

.brand {
  display: flex;
  gap: 16px;
  align-items: center;
}

.logo {
  display: flex;
  padding: 11px;
  border-radius: 14px;
  background: var(--accent);
  color: var(--on-accent);
  font-size: 28px;
}

h1 {
  font-size: 26px;
  font-weight: 650;
  letter-spacing: -0.02em;
  line-height: 1.2;
}

.tagline {
  color: var(--muted);
  font-size: 14px;
}

.opening {
  display: grid;
  gap: 4px;
  justify-items: center;
  padding: 38px 24px 32px;
  border: 1.5px dashed var(--control-line);
  border-radius: 14px;
  background: var(--surface);
  font-size: 14px;
}

.buttons {
  display: flex;
  gap: 10px;
  margin-bottom: 12px;
}

.button {
  max-width: 380px;
  height: 40px;
  padding: 0 22px;
}

.own {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 24px;
  align-content: start;
}

.own:empty {
  display: none;
}

.lists {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 24px;
}
</style>
