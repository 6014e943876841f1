<script setup lang="ts">
import { computed } from 'vue';
import { percentKept } from '#shared/decompose/percent';
import { expectedByChance } from '#shared/diagnose/outliers/outliers';
import { joinSentences, say } from '#shared/messages/say';
import type { Applied, NamedModel } from '#renderer/session/apply-session';
import type { Judgement } from '#renderer/session/judging';

const { applied, model, judgement } = defineProps<{
  model: NamedModel;
  applied: Applied;
  judgement: Judgement | null;
}>();

const sentences = computed(() => {
  const { holds, table } = applied;
  if (holds === 'scores') {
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
