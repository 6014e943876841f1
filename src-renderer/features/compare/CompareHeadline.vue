<script setup lang="ts">
import { objectOmit } from '@vueuse/core';
import { computed } from 'vue';
import { percentKept } from '#shared/decompose/percent';
import { say } from '#shared/messages/say';
import type { AnalysisSummary } from '#shared/protocol/parts/replies';
import { scree } from '#renderer/app/bridge';
import { tellDone } from '#renderer/app/notices';
import { csvStyle } from '#renderer/app/preferences';
import { useSession } from '#renderer/session/use-session';
import { usePins } from './pins/pins';

const { analysis } = defineProps<{ analysis: AnalysisSummary }>();
const { reduction } = useSession().components;
const { canExport, runExport } = useSession().exporting;
const { pinnedKs } = usePins();

const headline = computed(() => {
  const ks = pinnedKs.value;
  if (ks.length === 0) return say('compare.headline.none');
  const [first, last] = [ks[0], ks[ks.length - 1]];
  const [least, most] = [first, last].map((k) => percentKept(analysis.spectrum.cumulative[k - 1]));
  return first === last
    ? say('common.result', { k: first, share: least, features: analysis.features.length })
    : say('compare.headline', { first, last, least, most });
});

/** A reduced table for each k, and a summary of them. */
async function exportChoices(ks: number[]) {
  const request = { ks, ...objectOmit(reduction.value, ['k']), style: csvStyle.value };
  const written = await runExport((analysis) => scree.exportChoices({ analysis, ...request }));
  if (!written) return;
  const { fileNames, notes } = written;
  tellDone(say('exporting.doneSeveral', { count: fileNames.length, fileNames }), notes);
}
</script>

<template>
  <div class="headline">
    <h1 aria-live="polite">{{ headline }}</h1>
    <button
      v-if="pinnedKs.length > 0"
      class="button"
      data-writes
      :disabled="!canExport"
      :title="say('compare.export.hint')"
      @click="exportChoices(pinnedKs)"
    >
      {{ say('compare.export', { count: pinnedKs.length }) }}
    </button>
  </div>
</template>

<style scoped>
.headline {
  display: flex;
  gap: var(--gap);
  align-items: start;
  justify-content: space-between;
  min-height: 32px;
}

h1 {
  align-self: center;
  font-size: clamp(15px, 2.1cqw, 19px);
  font-weight: 600;
  letter-spacing: -0.01em;
}
</style>
