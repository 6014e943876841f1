<script setup lang="ts">
import { say } from '#shared/messages/say';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';

const MOST_LISTED = 300;

defineProps<{ features: string[] }>();
</script>

<template>
  <PanelCard :title="say('apply.needs')" :hint="say('apply.needs.hint')">
    <ul tabindex="0">
      <li v-for="name in features.slice(0, MOST_LISTED)" :key="name" class="one-line" :title="name">
        {{ name }}
      </li>
      <li v-if="features.length > MOST_LISTED" class="hint">
        {{ say('common.more', { count: features.length - MOST_LISTED }) }}
      </li>
    </ul>
  </PanelCard>
</template>

<style scoped>
ul {
  display: flex;
  flex-wrap: wrap;
  gap: 5px;
  max-height: 18vh;
  overflow-y: auto;
}

li {
  padding: 2px 8px;
  border-radius: var(--control-radius);
  background: var(--page);
  font-size: 12px;
}
</style>
