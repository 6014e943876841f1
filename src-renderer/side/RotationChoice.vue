<script setup lang="ts">
import { ROTATIONS } from '#shared/decompose/settings';
import { say } from '#shared/messages/say';
import ChoiceField from '#renderer/components/ChoiceField.vue';
import { isVarimax, k, rotation } from '#renderer/stores/reduction';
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
