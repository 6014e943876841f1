<script setup lang="ts">
import { computed } from 'vue';
import { percentKept } from '../../../src-shared/messages/percent';
import { joinSentences, say } from '../../../src-shared/messages/say';
import { expectedByChance } from '../../../src-shared/pca/outliers';
import type { Applied } from '../../stores/apply';
import type { Judgement } from '../../stores/apply-result';

const { applied, judgement } = defineProps<{ applied: Applied; judgement: Judgement | null }>();

const sentences = computed(() => {
  const { model, match, table } = applied;
  if (match.holds === 'scores') {
    const size = { k: model.k, features: model.features.length };
    return [say('apply.holdsScores', size), say('apply.holdsScores.detail', size)];
  }
  if (!judgement) return [say('outliers.judging')];
  const { kept, outliers, confidence } = judgement;
  if (kept === null) return [say('apply.noScores'), say('apply.noScores.detail')];
  const { rows, found } = outliers.tallies.training;
  const expected = Math.round(expectedByChance(rows, outliers.limits.newRows, confidence));
  return [
    say('apply.headline', { rows, kept: percentKept(kept) }),
    say('apply.inTraining', { kept: percentKept(model.kept) }),
    say('apply.beyond', { rows, found, confidence, expected }),
    ...(rows < table.rows ? [say('rows.gaps', { count: table.rows - rows })] : []),
  ];
});
</script>

<template>
  <div class="result-sentence" aria-live="polite">
    <h1>{{ sentences[0] }}</h1>
    <p>{{ joinSentences(sentences.slice(1)) }}</p>
  </div>
</template>
