<script setup lang="ts">
import { computed, ref, useId } from 'vue';
import { matchingNames } from '#shared/decompose/strongest';
import { levelFeatures } from '#shared/prepare/categories';
import { useMeaning } from '#renderer/features/explore/common/meaning';
import { useSession } from '#renderer/session/use-session';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';
import TypedField from '#renderer/ui/typing/TypedField.vue';

/** A longer menu would be slow to build and to read, so then a name is typed. */
const MOST_LISTED = 200;

defineProps<{ name: string; label: string }>();
const emit = defineEmits<{ choose: [name: string] }>();
const { featureNames } = useMeaning();

const { result } = useSession();
const list = useId();
const levels = computed(() => levelFeatures(result.value?.analysis.categories ?? []));
const typed = ref('');
const offered = computed(() =>
  matchingNames(featureNames.value, typed.value)
    .slice(0, MOST_LISTED)
    .map((feature) => featureNames.value[feature]),
);

function commit(text: string) {
  const name = featureNames.value.includes(text) ? text : text && offered.value[0];
  if (name) emit('choose', name);
  typed.value = '';
}
</script>

<template>
  <ChoiceField
    v-if="featureNames.length <= MOST_LISTED"
    :aria-label="label"
    :title="label"
    :options="featureNames"
    :value="name"
    :word="(each) => each"
    :group-of="(each) => levels.find((level) => level.name === each)?.column ?? ''"
    @choose="(each) => emit('choose', each)"
  />
  <template v-else>
    <TypedField
      :aria-label="label"
      :title="label"
      :list="list"
      :value="name"
      @input="(event: Event) => (typed = (event.target as HTMLInputElement).value)"
      @commit="commit"
    />
    <datalist :id="list">
      <option v-for="each in offered" :key="each" :value="each" />
    </datalist>
  </template>
</template>
