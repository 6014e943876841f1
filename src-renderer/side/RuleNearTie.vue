<script setup lang="ts">
import { computed } from 'vue';
import { say } from '../../src-shared/messages/say';
import { componentName } from '../../src-shared/pca/component-name';
import { isNearTie } from '../../src-shared/pca/rules/near-tie';
import AppIcon from '../components/AppIcon.vue';
import { result } from '../stores/analysis';
import { k } from '../stores/reduction';

const isTied = computed(() => {
  const analysis = result.value?.analysis;
  return analysis && isNearTie(analysis.spectrum, analysis.rowsUsed, k.value);
});
</script>

<template>
  <p v-if="isTied" class="tie">
    <span class="sign" role="img" :aria-label="say('side.warning')">
      <AppIcon name="warning" />
    </span>
    {{ say('rules.nearTie', { kept: componentName(k - 1), dropped: componentName(k) }) }}
  </p>
</template>

<style scoped>
.tie {
  display: flex;
  gap: 7px;
  padding: 5px 10px;
  border-radius: 8px;
  background: var(--warning-wash);
  font-size: 12px;
}

.sign {
  margin-top: 1px;
  color: var(--warning);
}
</style>
