<script setup lang="ts" generic="Value extends string | null">
import { computed } from 'vue';
import { grouped } from '#shared/numeric/grouped';

const {
  options,
  isBarred = () => false,
  groupOf = () => '',
} = defineProps<{
  options: readonly Value[];
  value: Value;
  word: (option: Value) => string;
  isBarred?: (option: Value) => boolean;
  /** The heading that an option stands under, if any. */
  groupOf?: (option: Value) => string;
}>();
const emit = defineEmits<{ choose: [option: Value] }>();

const groups = computed(() => grouped(options.keys(), (at) => groupOf(options[at])));

function onChange(event: Event) {
  emit('choose', options[Number((event.target as HTMLSelectElement).value)]);
}
</script>

<template>
  <select class="field" :value="options.indexOf(value)" @change="onChange">
    <template v-for="[label, members] in groups" :key="label">
      <optgroup v-if="label" :label="label">
        <option v-for="at in members" :key="at" :value="at" :disabled="isBarred(options[at])">
          {{ word(options[at]) }}
        </option>
      </optgroup>
      <option v-for="at in members" v-else :key="at" :value="at" :disabled="isBarred(options[at])">
        {{ word(options[at]) }}
      </option>
    </template>
  </select>
</template>
