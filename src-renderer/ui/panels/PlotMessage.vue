<script setup lang="ts">
// What stands in a chart's place: why it cannot be drawn, or that it is on its way.
defineProps<{ text: string; waiting?: boolean }>();
</script>

<template>
  <p class="message" :class="{ 'after-a-moment': waiting }">{{ text }}</p>
</template>

<style scoped>
.message {
  max-width: 440px;
  margin: auto;
  padding: 16px;
  color: var(--muted);
  text-align: center;
}
</style>
