<script setup lang="ts">
import { say } from '#shared/messages/say';
import type { SourcePreview } from '#shared/table/preview';
import { useSession } from '#renderer/session/use-session';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';

const { preview } = defineProps<{ preview: SourcePreview }>();
const { changeReading } = useSession().reading;

function lookOf(line: number) {
  const { headerRow = 0 } = preview;
  return { header: line === headerRow, above: line < headerRow };
}
</script>

<template>
  <PanelCard
    :title="say('data.rawLines')"
    :hint="preview.form === 'parquet' ? undefined : say('data.rawLinesHint')"
  >
    <div class="lines" tabindex="0">
      <div
        v-for="(text, index) in preview.rawLines"
        :key="index"
        class="line"
        :class="lookOf(index + 1)"
      >
        <!-- The keyboard has the Header row field, and is spared a stop at every line. -->
        <button
          tabindex="-1"
          :disabled="preview.form === 'parquet'"
          :aria-label="say('data.useAsHeader', { line: index + 1 })"
          :title="say('data.useAsHeader', { line: index + 1 })"
          @click="changeReading({ headerRow: index + 1 })"
        >
          {{ index + 1 }}
        </button>
        <span>{{ text.replaceAll('\t', ' → ') }}</span>
      </div>
    </div>
  </PanelCard>
</template>

<style scoped>
.lines {
  display: grid;
  flex: 1 1 0;
  grid-template-columns: minmax(max-content, 1fr);
  align-content: start;
  overflow: auto;
  font: 11.5px/19px var(--font-fixed);
}

.line {
  display: flex;
  background: var(--surface);
  white-space: pre;
}

.header {
  background: var(--accent-wash);
  font-weight: 600;
}

.above {
  color: var(--muted);
}

button {
  position: sticky;
  left: 0;
  flex: 0 0 34px;
  padding-right: 10px;
  background: inherit;
  color: var(--muted);
  text-align: right;
}

button:hover:enabled {
  color: var(--accent);
  text-decoration: underline;
}
</style>
