<script setup lang="ts">
import { ROTATIONS } from '#shared/decompose/settings';
import { say } from '#shared/messages/say';
import { useSession } from '#renderer/session/use-session';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';

const { rotation } = useSession().choices;
const { isVarimax, k } = useSession().components;
</script>

<template>
  <label class="setting" :title="say(`rotation.${rotation}.hint`)">
    {{ say('rotation.title') }}
    <ChoiceField
      :options="ROTATIONS"
      :value="rotation"
      :word="(option) => say(`rotation.${option}`)"
      @choose="(option) => (rotation = option)"
    />
  </label>
  <p v-if="isVarimax" class="hint">{{ say('rotation.effect', { k }) }}</p>
</template>

<style scoped>
.field {
  flex: 0 1 146px;
}
</style>
