<script setup lang="ts">
import { computed } from 'vue';
import { say } from '#shared/messages/say';
import type { Source } from '#shared/protocol/contract';
import { view, VIEWS } from '#renderer/app/view';
import { useMoreActions, type MoreAction } from '#renderer/features/export/more-actions';
import ManualButton from '#renderer/parts/ManualButton.vue';
import ExportButtons from '#renderer/parts/reduced/ExportButtons.vue';
import { detailOf } from '#renderer/session/kept-work';
import { useFitSession, useOpening } from '#renderer/session/use-session';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';
import PopMenu from '#renderer/ui/controls/PopMenu.vue';

defineProps<{ source: Source }>();
const { featureCount, roleCounts } = useFitSession().fit;
const { canRedo, canUndo, redo, undo } = useFitSession().history;
const { keepingProblem, tellNotKept, unsavedWorks } = useFitSession().keptWork;
const { table } = useFitSession().reading;
const { chooseFile, restoreWork } = useOpening();

const shape = computed(() =>
  table.value
    ? say('header.shape', {
        rows: table.value.rows,
        features: featureCount.value,
        labels: roleCounts.value.label,
      })
    : say('header.unread'),
);

const actions = useMoreActions();
const more = computed(() =>
  (Object.keys(actions) as MoreAction[]).map((id) => ({
    label: say(`more.${id}`),
    hint: say(`more.${id}.hint`),
    isDisabled: !actions[id].isEnabled.value,
    run: actions[id].run,
  })),
);

const unsaved = computed(() =>
  unsavedWorks.value.map((work) => ({
    label: say('project.restore', { name: work.name }),
    hint: detailOf(work),
    run: () => restoreWork(work),
  })),
);

const STEPS = [
  { name: 'undo', run: undo, isEnabled: canUndo },
  { name: 'redo', run: redo, isEnabled: canRedo },
] as const;
</script>

<template>
  <header class="top-bar">
    <div class="file">
      <button
        class="home"
        :aria-label="say('header.start')"
        :title="say('header.start')"
        @click="view = 'start'"
      >
        <AppIcon name="scree" />
      </button>
      <div class="one-line">
        <p class="name one-line" :title="`${source.name}\n${source.detail}`">{{ source.name }}</p>
        <button v-if="keepingProblem" class="shape link unkept" @click="tellNotKept">
          {{ say('kept.failing') }}
        </button>
        <p v-else class="shape hint one-line" :title="shape">{{ shape }}</p>
      </div>
    </div>
    <nav class="view-tabs" :aria-label="say('header.views')">
      <button
        v-for="each in VIEWS"
        :key="each"
        :aria-current="view === each ? 'page' : undefined"
        @click="view = each"
      >
        {{ say(`header.view.${each}`) }}
      </button>
    </nav>
    <div class="actions">
      <div class="steps">
        <button
          v-for="{ name, run, isEnabled } in STEPS"
          :key="name"
          :disabled="!isEnabled.value"
          :aria-label="say(`header.${name}`)"
          :title="say(`header.${name}`)"
          @click="run"
        >
          <AppIcon :name="name" />
        </button>
        <PopMenu
          v-if="unsaved.length > 0"
          :name="say('kept.title')"
          :aria-label="say('kept.title')"
          :title="say('kept.title')"
          :items="unsaved"
        >
          <AppIcon name="clock" />
        </PopMenu>
        <ManualButton :screen="view" />
      </div>
      <button class="button" @click="chooseFile">{{ say('header.open') }}</button>
      <PopMenu class="button" :name="say('header.more')" :items="more">
        {{ say('header.more') }}<AppIcon name="down" />
      </PopMenu>
      <ExportButtons kind="reduced" />
    </div>
  </header>
</template>

<style scoped>
.file {
  display: flex;
  flex: 1 1 110px;
  gap: 9px;
  align-items: center;
  min-width: 0;
  max-width: calc(var(--side-width) + 8px);
  padding-left: 16px;
}

.home {
  display: flex;
  padding: 6px;
  border-radius: 8px;
  background: var(--accent-wash);
  color: var(--accent);
  font-size: 15px;
}

.name {
  font-weight: 600;
}

.shape {
  font-size: 11.5px;
}

.unkept {
  display: block;
  color: var(--problem);
}

.steps {
  display: flex;
}

.steps > button,
.steps :deep([aria-haspopup='menu']) {
  display: flex;
  padding: 8px;
  border-radius: var(--control-radius);
}

.steps > button:hover:enabled,
.steps :deep([aria-haspopup='menu']:hover) {
  background: var(--page);
}

@media (width < 1160px) {
  .view-tabs button {
    padding: 0 9px;
  }
}

@media (width < 1000px) {
  .file {
    max-width: none;
  }
}

@media (width < 880px) {
  .actions {
    flex-basis: 100%;
    padding-left: 14px;
  }

  .steps {
    margin-right: auto;
  }
}
</style>
