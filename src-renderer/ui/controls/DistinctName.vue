<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import { namesApart } from './names-apart';
import { useSize } from './use-size';

/** A name on one line, which never reads like another of its list. Its width comes from outside. */
const { name, among } = defineProps<{ name: string; among: string[] }>();

const line = useTemplateRef('line');
const { width } = useSize(line);
const fontSize = computed(() =>
  line.value && width.value > 0 ? parseFloat(getComputedStyle(line.value).fontSize) : 0,
);
const text = computed(() => namesApart(among, width.value, fontSize.value)(name));
</script>

<template>
  <span ref="line" class="one-line" :title="name">{{ text }}</span>
</template>

<style scoped>
span {
  display: block;
}
</style>
