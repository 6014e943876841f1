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

const { preparation } = useFitSession().fit;
const { advised, take } = usePreparing();

const points = computed(() =>
  Object.entries(advised.value?.startingPoints ?? {}).map(([name, proposal]) => ({
    label: say(`prepare.start.${name as keyof StartingPoints}`),
    hint: say(`prepare.start.${name as keyof StartingPoints}.hint`),
    change: proposal.change,
    run: () => take(proposal),
  })),
);

const keyOf = ({ steps, scale, missing }: Partial<Preparation>) =>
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
    <p v-if="current && current !== points[0]" class="hint">{{ current.hint }}</p>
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
