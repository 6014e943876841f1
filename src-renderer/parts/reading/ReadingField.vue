<script setup lang="ts">
import { computed, useId } from 'vue';
import type { CodesOf } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import type { ReadingOptions } from '#shared/table/settings';
import { useSession } from '#renderer/session/use-session';

/** Names one reading option, and says whether its value is a guess or the user's choice. */
const { option, caption } = defineProps<{
  option: keyof ReadingOptions & CodesOf<'data'>;
  caption?: string;
  neverGuessed?: boolean;
}>();
defineSlots<{ default: (control: { id: string }) => unknown }>();

const { options: reading, changeReading } = useSession().reading;
const id = useId();
const name = computed(() => caption ?? say(`data.${option}`));
</script>

<template>
  <div class="reading-field">
    <div class="caption hint">
      <label class="one-line" :for="id">{{ name }}</label>
      <button
        v-if="reading[option] !== undefined"
        class="link"
        :aria-label="say('data.resetHint', { name })"
        :title="say('data.resetHint', { name })"
        @click="changeReading({ [option]: undefined })"
      >
        {{ say('data.reset') }}
      </button>
      <span v-else-if="!neverGuessed" class="guessed" :title="say('data.guessedHint')">
        {{ say('data.guessed') }}
      </span>
    </div>
    <slot :id="id" />
  </div>
</template>

<style scoped>
.reading-field {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 3px;
}

.caption {
  display: flex;
  gap: 4px;
  white-space: nowrap;
  justify-content: space-between;
}

label {
  color: var(--ink);
}

.guessed {
  padding: 0 4px;
  border-radius: 4px;
  background: var(--page);
  font-size: 11px;
  line-height: 16px;
}
</style>
