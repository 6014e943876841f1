<script setup lang="ts">
import { computed } from 'vue';
import { componentName } from '#shared/decompose/component-name';
import { say } from '#shared/messages/say';
import { useSession } from '#renderer/session/use-session';

// The two ways on from a naming whose component has gone.
const { at } = defineProps<{ at: number }>();
const { namings } = useSession().choices;
const { changeNaming, componentCount, forgetNaming, titles } = useSession().components;

const lost = computed(() => namings.value[at]);
const isFree = computed(() => {
  const { component } = lost.value;
  return component < componentCount.value && !titles.value.componentNames.at(component);
});

function keep() {
  const { component, name, isFlipped } = lost.value;
  void changeNaming(component, { name, isFlipped }, lost.value);
}
</script>

<template>
  <template v-if="isFree">
    <button class="link" @click="keep">
      {{ say('naming.keep', { place: componentName(lost.component) }) }}
    </button>
    <span aria-hidden="true"> · </span>
  </template>
  <button class="link" @click="forgetNaming(lost)">{{ say('naming.forget') }}</button>
</template>
