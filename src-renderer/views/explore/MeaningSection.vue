<script setup lang="ts">
import type { Result } from '../../stores/analysis';

defineProps<{ result: Result }>();
</script>

<template>
  <div />
</template>
