<script setup lang="ts">
import { computed } from 'vue';
import { say } from '#shared/messages/say';
import { countRows, unionOf, without, type RowSet } from '#shared/table/row-set';
import { section, view } from '#renderer/app/view';
import { useFitSession } from '#renderer/session/use-session';

const { analyse, leftOut } = useFitSession().fit;
const { canUndo, undo } = useFitSession().history;
const { clearSelection, isDrawnOnly, listsSelectedOnly, selected, selectedCount, selectSet } =
  useFitSession().selection;

const leftOutCount = computed(() => (leftOut.value ? countRows(leftOut.value) : 0));
/** How many of the selected rows are out already. */
const selectedOut = computed(() =>
  selected.value && leftOut.value
    ? selectedCount.value - countRows(without(selected.value, leftOut.value))
    : 0,
);
const putsBackSome = computed(
  () => selectedOut.value > 0 && selectedOut.value < leftOutCount.value,
);

function leaveOut(rows: RowSet) {
  analyse({ leftOut: leftOut.value ? unionOf(leftOut.value, rows) : rows });
  clearSelection();
}

function putBack(out: RowSet) {
  analyse({ leftOut: putsBackSome.value && selected.value ? without(out, selected.value) : null });
}

function show(rows: RowSet) {
  selectSet(rows);
  listsSelectedOnly.value = true;
  if (view.value !== 'reduce') [view.value, section.value] = ['explore', 'rows'];
}
</script>

<template>
  <section v-if="selected || leftOutCount > 0" class="bar" :aria-label="say('selection.bar')">
    <div v-if="leftOut && leftOutCount > 0" class="part">
      <p aria-live="polite">{{ say('selection.leftOut', { count: leftOutCount }) }}</p>
      <button class="link" @click="show(leftOut)">{{ say('selection.show') }}</button>
      <button class="link" @click="putBack(leftOut)">
        {{
          putsBackSome
            ? say('selection.putBackSome', { count: selectedOut })
            : say('selection.putBack')
        }}
      </button>
      <button class="link" :disabled="!canUndo" @click="undo()">{{ say('selection.undo') }}</button>
    </div>
    <div v-if="selected" class="part">
      <p aria-live="polite">{{ say('selection.count', { count: selectedCount }) }}</p>
      <span v-if="isDrawnOnly" class="hint">{{ say('selection.drawnOnly') }}</span>
      <button v-if="selectedOut < selectedCount" class="button" @click="leaveOut(selected)">
        {{ say('selection.leaveOut') }}
      </button>
      <button class="link" @click="clearSelection">{{ say('selection.clear') }}</button>
    </div>
  </section>
</template>

<style scoped>
.bar {
  display: flex;
  flex-wrap: wrap;
  gap: 0 24px;
  padding: 4px 16px;
  border-top: 1px solid var(--line);
  background: var(--accent-wash);
}

.part {
  display: flex;
  gap: 14px;
  align-items: center;
  min-height: 28px;
}

.part + .part {
  padding-left: 24px;
  border-left: 1px solid var(--control-line);
}

p {
  font-weight: 600;
}

.button {
  height: 26px;
}
</style>
