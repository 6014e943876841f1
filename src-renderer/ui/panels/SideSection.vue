<script setup lang="ts">
defineProps<{ title: string; disabled?: boolean }>();
</script>

<template>
  <fieldset class="section" :disabled="disabled">
    <legend class="section-title">{{ title }}</legend>
    <slot />
  </fieldset>
</template>

<style scoped>
.section {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 7px;
}

legend {
  margin-bottom: 8px;
}

.section :deep(.setting) {
  display: flex;
  gap: 8px;
  align-items: center;
  justify-content: space-between;
  white-space: nowrap;
}

.section :deep(.setting > .field:not(.amount)) {
  flex: 0 1 146px;
}
</style>
