<script setup lang="ts">
import { computed } from 'vue';
import { say } from '#shared/messages/say';
import type { Source } from '#shared/protocol/contract';
import ManualButton from '#renderer/parts/ManualButton.vue';
import ExportButtons from '#renderer/parts/reduced/ExportButtons.vue';
import { useApplySession, useOpening } from '#renderer/session/use-session';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';

const TABS = { reduce: 'result', data: 'reading' } as const;

const { covered = undefined } = defineProps<{ covered?: Source }>();
const { view, result, holdsScores, reading, exporting, leaveModel } = useApplySession();
const { chooseNewRows } = useOpening();

const wayBack = computed(() =>
  covered ? say('apply.back', { name: covered.name }) : say('apply.backToStart'),
);
</script>

<template>
  <header class="top-bar">
    <div class="way-back">
      <button class="button" :title="wayBack" @click="leaveModel">
        <AppIcon name="left" /><span class="one-line">{{ wayBack }}</span>
      </button>
    </div>
    <template v-if="reading.shownFile.value">
      <nav class="view-tabs" :aria-label="say('header.views')">
        <button
          v-for="(name, each) in TABS"
          :key="each"
          :disabled="!result && each === 'reduce'"
          :aria-current="view === each ? 'page' : undefined"
          @click="view = each"
        >
          {{ say(`apply.tab.${name}`) }}
        </button>
      </nav>
      <div class="actions">
        <ManualButton class="icon-button" screen="apply" />
        <button class="button" @click="chooseNewRows">{{ say('apply.another') }}</button>
        <button
          v-if="!holdsScores"
          class="button"
          :disabled="!exporting.canExport.value"
          @click="exporting.exportTable('rebuilt')"
        >
          {{ say('more.exportRebuilt') }}
        </button>
        <ExportButtons :kind="holdsScores ? 'rebuilt' : 'reduced'" />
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

.way-back:only-child {
  margin-right: auto;
}

.way-back .button {
  max-width: 100%;
  padding-left: 7px;
}
</style>
