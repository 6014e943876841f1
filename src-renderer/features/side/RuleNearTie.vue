<script setup lang="ts">
import { computed } from 'vue';
import { tieNotes } from '#shared/diagnose/rules/near-tie';
import { say } from '#shared/messages/say';
import { sayNote } from '#shared/table/note';
import { useSession } from '#renderer/session/use-session';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';

const { result } = useSession();
const { k } = useSession().components;

const tie = computed(() => {
  const analysis = result.value?.analysis;
  return analysis && tieNotes(analysis.spectrum, analysis.rowsUsed, [k.value]).at(0);
});
</script>

<template>
  <p v-if="tie" class="tie">
    <span class="sign" role="img" :aria-label="say('side.warning')">
      <AppIcon name="warning" />
    </span>
    {{ sayNote(tie) }}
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
