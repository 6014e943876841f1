<script setup lang="ts">
import { computed } from 'vue';
import type { StartingPoints } from '#shared/diagnose/advice/starting-points';
import { say } from '#shared/messages/say';
import type { Preparation } from '#shared/prepare/preparation';
import { flagsOfPreparation } from '#shared/protocol/flags-of-preparation';
import { useFitSession } from '#renderer/session/use-session';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';
import PopMenu from '#renderer/ui/controls/PopMenu.vue';
import SideSection from '#renderer/ui/panels/SideSection.vue';
import { usePreparing } from './use-preparing';

const { changePreparation, preparation } = useFitSession().fit;
const { advised, selected } = usePreparing();

const points = computed(() =>
  Object.entries(advised.value?.startingPoints ?? {}).map(([name, change]) => ({
    label: say(`prepare.start.${name as keyof StartingPoints}`),
    hint: say(`prepare.start.${name as keyof StartingPoints}.hint`),
    change,
    run() {
      selected.value = null;
      changePreparation(change);
    },
  })),
);

const keyOf = ({ steps, scale, missing }: Pick<Preparation, 'steps' | 'scale' | 'missing'>) =>
  String(flagsOfPreparation({ steps, scale, missing }));
const current = computed(() =>
  points.value.find(({ change }) => keyOf(change) === keyOf(preparation.value)),
);
</script>

<template>
  <SideSection :title="say('prepare.start')" :disabled="points.length === 0">
    <PopMenu class="field opener" :name="say('prepare.start')" :items="points">
      {{ current?.label ?? say(points.length > 0 ? 'prepare.start.own' : 'holdout.chooseValue') }}
      <AppIcon name="down" />
    </PopMenu>
    <p v-if="current?.change.steps.length" class="hint">{{ current.hint }}</p>
  </SideSection>
</template>

<style scoped>
:deep(.opener) {
  display: flex;
  align-items: center;
  justify-content: space-between;
  width: 100%;
}
</style>
