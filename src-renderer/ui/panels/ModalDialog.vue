<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue';
import { say } from '#shared/messages/say';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';

defineProps<{ title: string }>();
defineEmits<{ close: [] }>();
defineSlots<{ default(slot: { close: () => void }): unknown; tools?(): unknown }>();

const dialog = useTemplateRef('dialog');
onMounted(() => dialog.value?.showModal());

// Closing it natively, and not by unmounting, gives the focus back to what opened it.
const close = () => dialog.value?.close();
</script>

<template>
  <dialog
    ref="dialog"
    class="floating"
    :aria-label="title"
    @close="$emit('close')"
    @click.self="close"
  >
    <div class="content">
      <div class="heading">
        <h2 class="one-line">{{ title }}</h2>
        <slot name="tools" />
        <button class="icon-button" :aria-label="say('common.close')" @click="close">
          <AppIcon name="close" />
        </button>
      </div>
      <slot :close="close" />
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  /* Checkers of contrast know nothing of the top layer, and would take the dialog for covered. */
  z-index: 20;
  padding: 0;
  color: var(--ink);
}

.content {
  display: flex;
  flex-direction: column;
  gap: 10px;
  height: 100%;
  padding: 14px 18px 16px;
}

.heading {
  display: flex;
  gap: 8px;
  align-items: center;
}

h2 {
  flex: 1;
  font-size: 15px;
  font-weight: 600;
}
</style>
