<script setup lang="ts">
import { computed } from 'vue';
import { resultText } from '#shared/charts/reduce/result-text';
import type { AnalysisSummary } from '#shared/protocol/parts/replies';
import { useSession } from '#renderer/session/use-session';

const { analysis } = defineProps<{ analysis: AnalysisSummary }>();
const { k, threshold } = useSession().components;

const text = computed(() => resultText(analysis, k.value, threshold.value));
</script>

<template>
  <div class="result-sentence" aria-live="polite">
    <h1>{{ text.headline }}</h1>
    <p>{{ text.explanation }}</p>
  </div>
</template>
