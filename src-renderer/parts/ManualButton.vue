<script setup lang="ts">
import { say } from '#shared/messages/say';
import { showManual, type Screen } from '#renderer/app/manual';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';

defineProps<{ screen: Screen }>();
</script>

<template>
  <button :aria-label="say('manual.title')" :title="say('manual.hint')" @click="showManual(screen)">
    <AppIcon name="help" />
  </button>
</template>
