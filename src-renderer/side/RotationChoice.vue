<script setup lang="ts">
import { say } from '../../src-shared/messages/say';
import { ROTATIONS } from '../../src-shared/pca/settings';
import ChoiceField from '../components/ChoiceField.vue';
import { isVarimax, k, rotation } from '../stores/reduction';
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
