<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue';
import { say } from '#shared/messages/say';
import type { SourcePreview } from '#shared/table/preview';
import { useSession } from '#renderer/session/use-session';
import { stepByKey } from '#renderer/ui/controls/step-by-key';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import { shownLines } from './shown-lines';
import { soughtLine } from './sought-line';

const { preview } = defineProps<{
  preview: SourcePreview;
  marked?: Set<number>;
  canEnlarge?: boolean;
}>();
const { options, changeReading } = useSession().reading;

const lines = computed(() => shownLines(preview, options.value.keepRepeatedHeaders));
const unit = computed(() => (preview.form === 'text' ? 'line' : 'row'));
const list = useTemplateRef('list');
const isTall = ref(false);
/** The line that the keyboard stops at, and the one that offers its choices. */
const stop = ref(1);
const pointed = ref(0);
watch(lines, (shown) => {
  if (!shown.some(({ line }) => line === stop.value)) stop.value = 1;
});

/** Only what leaves a table: no data above the header, and no end above the start. */
function choicesFor(line: number) {
  const { headerRow = 0 } = preview;
  const { firstRow = 0, lastRow = Infinity } = options.value;
  return [
    ...(line === headerRow ? [] : (['headerRow'] as const)),
    ...(line > headerRow && line <= lastRow ? (['firstRow'] as const) : []),
    ...(line > headerRow && line >= firstRow ? (['lastRow'] as const) : []),
  ];
}

async function goTo(position: number) {
  stop.value = pointed.value = lines.value[position - 1].line;
  await nextTick();
  list.value?.querySelector<HTMLElement>('.number[tabindex="0"]')?.focus();
}

watch(
  soughtLine,
  async (sought) => {
    if (sought === null) return;
    soughtLine.value = null;
    await goTo(lines.value.findIndex(({ line }) => line === sought) + 1);
  },
  { immediate: true },
);

function onKey(event: KeyboardEvent, position: number) {
  const next = stepByKey(event.key, position, lines.value.length, 'list');
  if (next === null) return;
  event.preventDefault();
  void goTo(next);
}

function choose(option: 'headerRow' | 'firstRow' | 'lastRow', position: number) {
  changeReading({ [option]: lines.value[position - 1].line });
  void goTo(position);
}
</script>

<template>
  <PanelCard
    :class="{ tall: isTall }"
    :title="say('data.rawLines')"
    :hint="preview.hasSchema ? undefined : say('data.rawLinesHint', { unit })"
  >
    <template #tools>
      <button class="link tool" @click="goTo(1)">{{ say('data.toStart') }}</button>
      <button class="link tool" @click="goTo(lines.length)">{{ say('data.toEnd') }}</button>
      <button v-if="canEnlarge" class="link tool" @click="isTall = !isTall">
        {{ say(isTall ? 'data.shrink' : 'data.enlarge') }}
      </button>
    </template>
    <div
      ref="list"
      class="lines"
      :class="unit"
      :style="{ '--digits': String(lines.at(-1)?.line).length }"
      @mouseleave="pointed = 0"
    >
      <template v-for="({ line, cells, part, unseen }, index) in lines" :key="line">
        <p v-if="unseen > 0" class="unseen hint">{{ say('data.unseen', { count: unseen }) }}</p>
        <div
          class="entry"
          :class="[part, { pointed: line === pointed, marked: marked?.has(line) }]"
          @mousemove="pointed = line"
          @focusin="stop = pointed = line"
          @keydown="onKey($event, index + 1)"
        >
          <button class="number" :tabindex="line === stop ? 0 : -1">
            <span>{{ preview.hasSchema ? line - 1 || '' : line }}</span>
            <span class="part">{{ say(`data.part.${marked?.has(line) ? 'marked' : part}`) }}</span>
          </button>
          <span v-for="(cell, column) in cells" :key="column" class="cell">{{ cell }}</span>
          <span v-if="line === pointed && !preview.hasSchema" class="choices">
            <button
              v-for="option in choicesFor(line)"
              :key="option"
              :aria-label="say(`data.useAs.${option}`, { unit, line })"
              @click="choose(option, index + 1)"
            >
              {{ say(`data.${option}`) }}
            </button>
          </span>
        </div>
      </template>
    </div>
  </PanelCard>
</template>

<style scoped>
.tool {
  flex: none;
  margin-left: 6px;
  font-size: 12px;
}

.lines {
  display: grid;
  flex: 1 1 0;
  grid-template-columns: minmax(max-content, 1fr);
  align-content: start;
  overflow: auto;
  font: 11.5px/20px var(--font-fixed);
}

.entry {
  display: flex;
  height: 20px;
  background: var(--surface);
  white-space: pre;
}

.header {
  background: var(--accent-wash);
  font-weight: 600;
}

.passedOver {
  background: var(--page);
  color: var(--muted);
}

.marked {
  background: var(--warning-wash);
}

.marked .part {
  color: var(--warning);
  font-weight: 600;
}

.pointed {
  box-shadow: 0 -1px var(--accent) inset;
}

.number {
  position: sticky;
  left: 0;
  display: flex;
  flex: 0 0 calc(var(--digits) * 1ch + 62px);
  gap: 6px;
  justify-content: end;
  margin-right: 8px;
  border-right: 3px solid var(--line);
  outline-offset: -2px;
  background: inherit;
  color: var(--muted);
}

.data > .number {
  border-color: var(--accent);
}

.part {
  flex: 0 0 46px;
  font-family: var(--font);
  font-size: 11px;
  text-align: left;
}

.row .cell {
  flex: none;
  width: 92px;
  padding: 0 6px;
  overflow: hidden;
  border-right: 1px solid var(--line);
  text-overflow: ellipsis;
  white-space: nowrap;
}

.choices {
  position: sticky;
  right: 0;
  display: flex;
  gap: 4px;
  justify-content: flex-end;
  /* The buttons lie over the line, so that pointing moves nothing. */
  width: 0;
  margin-left: auto;
  font: 500 11.5px/18px var(--font);
}

.choices > button {
  flex: none;
  padding: 0 7px;
  box-shadow: -4px 0 var(--surface);
  border: 1px solid var(--accent);
  border-radius: 4px;
  outline-offset: -3px;
  background: var(--surface);
  color: var(--accent);
}

.choices > button:hover {
  background: var(--accent-wash);
}

.unseen {
  padding-left: 8px;
  font-family: var(--font);
}
</style>
