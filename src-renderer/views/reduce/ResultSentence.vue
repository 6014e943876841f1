<script setup lang="ts">
import { computed } from 'vue';
import { resultText } from '../../../src-shared/messages/result-text';
import type { AnalysisSummary } from '../../../src-shared/replies';
import { k, threshold } from '../../stores/reduction';

const { analysis } = defineProps<{ analysis: AnalysisSummary }>();

const text = computed(() => resultText(analysis, k.value, threshold.value));
</script>

<template>
  <div class="result-sentence" aria-live="polite">
    <h1>{{ text.headline }}</h1>
    <p>{{ text.explanation }}</p>
  </div>
</template>
