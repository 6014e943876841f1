<script setup lang="ts">
import { say } from '#shared/messages/say';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';
</script>

<template>
  <button
    class="icon-button"
    aria-haspopup="dialog"
    :aria-label="say('grid.filter')"
    :title="say('grid.filter')"
  >
    <AppIcon name="filter" />
  </button>
</template>

<style scoped>
button {
  align-self: center;
}
</style>
