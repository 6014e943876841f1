<script setup lang="ts">
import { ref } from 'vue';
import { say } from '#shared/messages/say';
import { useSession } from '#renderer/session/use-session';
import NamesDialog from './NamesDialog.vue';

defineProps<{ link?: boolean }>();
const { result } = useSession();
const isOpen = ref(false);
</script>

<template>
  <div>
    <button :class="link ? 'link' : 'button'" :disabled="!result" @click="isOpen = true">
      {{ say('naming.open') }}
    </button>
    <NamesDialog v-if="isOpen" @close="isOpen = false" />
  </div>
</template>
