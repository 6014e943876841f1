<script setup lang="ts">
import { computed } from 'vue';
import { say, type Sentences } from '#shared/messages/say';
import { useSession } from '#renderer/session/use-session';
import { provideCaptions } from '#renderer/ui/figure/captions';

/** Stands under the plots in its slot. A `tip` is about working them, and stays out of files. */
const { notes, tip } = defineProps<{ notes: Sentences; tip?: string }>();
const { result } = useSession();
const { ignoresLeftOut } = useSession().choices.figures;

const shown = computed(() => [...notes, tip].filter((note) => !!note));
const hasLeftOut = computed(() => (result.value?.analysis.withheld.leftOut ?? 0) > 0);

provideCaptions(() => [
  ...notes,
  hasLeftOut.value && ignoresLeftOut.value && say('figure.leftOutBeyond'),
]);
</script>

<template>
  <slot />
  <div v-if="shown.length > 0 || hasLeftOut || $slots.choices" class="notes hint">
    <p v-for="(note, index) in shown" :key="index">{{ note }}</p>
    <div class="choices">
      <label v-if="hasLeftOut" class="check">
        <input v-model="ignoresLeftOut" type="checkbox" />{{ say('rows.ignoreLeftOut') }}
      </label>
      <slot name="choices" />
    </div>
  </div>
</template>

<style scoped>
.notes {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: 0 5px;
}

.choices {
  display: flex;
  gap: 14px;
  margin-left: auto;
}
</style>
