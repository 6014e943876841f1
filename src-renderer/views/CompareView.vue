<script setup lang="ts">
import ResultView from '../components/ResultView.vue';
</script>

<template>
  <ResultView />
</template>
