<script setup lang="ts">
import { computed } from 'vue';
import { say } from '#shared/messages/say';
import { useSession } from '#renderer/session/use-session';

/** A reading option that is either ticked or left to Scree. */
const { option, count = 0 } = defineProps<{
  option: 'quotes' | 'keepRepeatedHeaders' | 'keepEmptyRows' | 'skipHiddenRows';
  count?: number;
}>();
const { options, changeReading } = useSession().reading;

const ticked = computed(() => option !== 'quotes');
const isTicked = computed(() => options.value[option] === ticked.value);
</script>

<template>
  <label class="check">
    <input
      type="checkbox"
      :checked="isTicked"
      @change="changeReading({ [option]: isTicked ? undefined : ticked })"
    />
    {{ say(option === 'quotes' ? 'data.noQuotes' : `data.${option}`, { count }) }}
  </label>
</template>
