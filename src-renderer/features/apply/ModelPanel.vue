<script setup lang="ts">
import { computed } from 'vue';
import { formatCount } from '#shared/charts/format';
import { percentKept } from '#shared/decompose/percent';
import { hasRotation, rotates, shownScoreKind } from '#shared/decompose/settings';
import { say } from '#shared/messages/say';
import { sayStep } from '#shared/prepare/step-text';
import type { Note, Remedy } from '#shared/table/note';
import NoteList from '#renderer/parts/result/NoteList.vue';
import type { NamedModel } from '#renderer/session/apply-session';
import { useApplySession } from '#renderer/session/use-session';
import FoldingPanel from '#renderer/ui/panels/FoldingPanel.vue';
import SideSection from '#renderer/ui/panels/SideSection.vue';

const { model } = defineProps<{ model: NamedModel }>();
const { isReading, shownFile, changeReading } = useApplySession().reading;

const facts = computed(() => {
  const { scale, missing, steps } = model.preparation;
  return [
    [say('side.k'), formatCount(model.k)],
    [say('apply.model.kept'), percentKept(model.kept)],
    [say('side.features'), formatCount(model.features.length)],
    [say('apply.model.rows'), formatCount(model.rows)],
    ...(steps.length > 0
      ? [[say('apply.model.steps'), steps.map((step) => sayStep(step)).join(' · ')]]
      : []),
    [say('side.scale'), say(`side.scale.${scale}`)],
    [say('side.missing'), say(`side.missing.${missing}`)],
    [say('side.scores'), say(`side.scores.${shownScoreKind(model.scores, hasRotation(model))}`)],
    ...(rotates(model) ? [[say('apply.model.rotation'), say(`rotation.${model.rotation}`)]] : []),
  ];
});

/** The model has settled the roles and the preparation, so only the reading can be overruled. */
const notes = computed<Note[]>(() => {
  const read = shownFile.value;
  if (!read) return [];
  const all = 'analysis' in read ? [...read.table.notes, ...read.analysis.notes] : read.notes;
  return all.map(({ remedy, ...note }) =>
    remedy && 'reading' in remedy ? { ...note, remedy } : note,
  );
});

function overrule(remedy: Remedy) {
  if ('reading' in remedy) changeReading(remedy.reading);
}
</script>

<template>
  <FoldingPanel
    :name="say('apply.model')"
    :warnings="notes.filter(({ level }) => level === 'warning').length"
  >
    <template #bar
      ><p class="name brief one-line">{{ model.name }}</p></template
    >
    <SideSection :title="say('apply.model')">
      <p class="name">{{ model.name }}</p>
      <dl>
        <template v-for="[name, value] in facts" :key="name">
          <dt>{{ name }}</dt>
          <dd>{{ value }}</dd>
        </template>
      </dl>
    </SideSection>
    <NoteList :notes="notes" :stale="isReading" @remedy="overrule" />
  </FoldingPanel>
</template>

<style scoped>
.name {
  font-weight: 600;
  overflow-wrap: anywhere;
}

dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 5px 12px;
}

dt {
  color: var(--muted);
}

dd {
  text-align: right;
}

.brief {
  flex: 1;
}

@media (width >= 1000px) {
  .brief {
    display: none;
  }
}
</style>
