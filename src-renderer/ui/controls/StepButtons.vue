<script setup lang="ts">
import AppIcon from './AppIcon.vue';

defineProps<{ earlier: string; later: string; isFirst: boolean; isLast: boolean }>();
const emit = defineEmits<{ step: [by: number] }>();
</script>

<template>
  <div class="segments">
    <button :aria-label="earlier" :title="earlier" :disabled="isFirst" @click="emit('step', -1)">
      <AppIcon name="left" />
    </button>
    <button :aria-label="later" :title="later" :disabled="isLast" @click="emit('step', 1)">
      <AppIcon name="right" />
    </button>
  </div>
</template>

<style scoped>
.segments {
  flex: none;
  align-self: center;
}

.segments > button {
  display: flex;
  align-items: center;
  padding: 0 4px;
}
</style>
