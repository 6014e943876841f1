<script setup lang="ts">
import { computed } from 'vue';
import { ROTATIONS, SCORE_KINDS, shownScoreKind } from '#shared/decompose/settings';
import { say } from '#shared/messages/say';
import NameButton from '#renderer/parts/naming/NameButton.vue';
import { useFitSession } from '#renderer/session/use-session';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';
import SideSection from '#renderer/ui/panels/SideSection.vue';

const { scores: scoreKind, rotation } = useFitSession().choices;
const { k, wantsRotation } = useFitSession().components;
const { table } = useFitSession().reading;

const shownKind = computed(() => shownScoreKind(scoreKind.value, wantsRotation.value));
</script>

<template>
  <SideSection :title="say('side.components')" :disabled="!table">
    <label class="setting" :title="say(`rotation.${rotation}.hint`)">
      {{ say('rotation.title') }}
      <ChoiceField
        :options="ROTATIONS"
        :value="rotation"
        :word="(option) => say(`rotation.${option}`)"
        @choose="(option) => (rotation = option)"
      />
    </label>
    <label class="setting" :title="say(`side.scores.${shownKind}.hint`)">
      {{ say('side.scores') }}
      <ChoiceField
        :options="SCORE_KINDS"
        :value="shownKind"
        :is-barred="(kind) => shownScoreKind(kind, wantsRotation) !== kind"
        :word="(kind) => say(`side.scores.${kind}`)"
        @choose="(kind) => (scoreKind = kind)"
      />
    </label>
    <NameButton link />
    <p v-if="wantsRotation" class="hint">{{ say('rotation.effect', { k }) }}</p>
  </SideSection>
</template>
