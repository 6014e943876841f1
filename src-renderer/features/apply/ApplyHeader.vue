<script setup lang="ts">
import { computed } from 'vue';
import { say } from '#shared/messages/say';
import { view } from '#renderer/app/view';
import ExportButtons from '#renderer/parts/reduced/ExportButtons.vue';
import {
  applied,
  APPLY_TABS,
  chooseNewRows,
  leaveModel,
  newRows,
  tab,
} from '#renderer/session/apply';
import { canExportApplied, exportApplied, holdsScores } from '#renderer/session/apply-result';
import { shownFile } from '#renderer/session/reading';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';

const wayBack = computed(() =>
  shownFile.value && view.value !== 'start'
    ? say('apply.back', { name: shownFile.value.source.name })
    : say('apply.backToStart'),
);
const mainKind = computed(() => (holdsScores.value ? 'rebuilt' : 'reduced'));
</script>

<template>
  <header class="top-bar">
    <div class="way-back">
      <button class="button" :title="wayBack" @click="leaveModel">
        <AppIcon name="left" /><span class="one-line">{{ wayBack }}</span>
      </button>
    </div>
    <template v-if="newRows">
      <nav class="view-tabs" :aria-label="say('header.views')">
        <button
          v-for="each in APPLY_TABS"
          :key="each"
          :disabled="!applied && each === 'result'"
          :aria-current="(applied ? tab : 'reading') === each ? 'page' : undefined"
          @click="tab = each"
        >
          {{ say(`apply.tab.${each}`) }}
        </button>
      </nav>
      <div class="actions">
        <button class="button" @click="chooseNewRows">{{ say('apply.another') }}</button>
        <button
          v-if="!holdsScores"
          class="button"
          :disabled="!canExportApplied('rebuilt')"
          @click="exportApplied('rebuilt')"
        >
          {{ say('more.exportRebuilt') }}
        </button>
        <ExportButtons
          :label="say(holdsScores ? 'more.exportRebuilt' : 'exporting.reduced')"
          :enabled="canExportApplied(mainKind)"
          @export="exportApplied(mainKind)"
        />
      </div>
    </template>
  </header>
</template>

<style scoped>
.way-back {
  display: flex;
  flex: 1 1 180px;
  min-width: 0;
  max-width: calc(var(--side-width) + 8px);
  padding: 0 24px 0 16px;
}

.actions {
  display: flex;
  gap: 8px;
}

.way-back:only-child {
  margin-right: auto;
}

.way-back .button {
  max-width: 100%;
  padding-left: 7px;
}
</style>
