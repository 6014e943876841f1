<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { rowTitle } from '#shared/charts/compare/rebuilt-row-figures';
import { say } from '#shared/messages/say';
import { usePins } from '#renderer/features/compare/pins/pins';
import { useAnswer, useFitSession } from '#renderer/session/use-session';
import ActionMenu from '#renderer/ui/controls/ActionMenu.vue';
import StepButtons from '#renderer/ui/controls/StepButtons.vue';
import { parseCount } from '#renderer/ui/typing/typed';
import TypedField from '#renderer/ui/typing/TypedField.vue';

const LONGEST_SEARCH = 256;

const { row, rows } = defineProps<{ row: number; rows: number }>();
const complaint = defineModel<string>('complaint');
const { comparedRow } = useFitSession().selection;
const { aboutPins, pinnedKs } = usePins();

const sought = ref<{ name: string } | null>(null);
const { fresh: found } = useAnswer('rowNamed', () => sought.value);
watch(found, (answer) => {
  if (!answer || !sought.value) return;
  if (answer.value !== null) return go(answer.value);
  [complaint.value, sought.value] = [say('compare.row.notFound', { rows }), null];
});

function go(to: number) {
  [comparedRow.value, sought.value, complaint.value] = [to, null, ''];
}

/** A number beyond the rows may still be a name. */
function find(typed: string) {
  const number = parseCount(typed, 1, rows);
  if (number !== null) go(number - 1);
  else if (typed.trim() !== '') sought.value = { name: typed.slice(0, LONGEST_SEARCH) };
}

const { reply: worst } = useAnswer('worstRows', aboutPins);
const groups = computed(() =>
  pinnedKs.value.map((k) => ({
    label: say('compare.row.worstAt', { k }),
    actions: (worst.value?.[k] ?? []).map((entry) => ({
      label:
        entry.times === null
          ? rowTitle(entry)
          : say('compare.row.worstEntry', { row: rowTitle(entry), times: entry.times }),
      run: () => go(entry.row),
    })),
  })),
);
</script>

<template>
  <ActionMenu class="worst" :name="say('compare.row.worst')" :groups="groups" />
  <div class="captioned">
    <span class="hint" aria-hidden="true">{{ say('compare.row.label') }}</span>
    <TypedField
      class="row"
      :value="row + 1"
      :aria-label="say('compare.row.field')"
      :title="say('compare.row.field')"
      @commit="find"
    />
    <StepButtons
      :earlier="say('compare.row.earlier')"
      :later="say('compare.row.later')"
      :is-first="row === 0"
      :is-last="row === rows - 1"
      @step="go(row + $event)"
    />
  </div>
</template>

<style scoped>
.worst {
  flex: none;
  width: 146px;
  margin-right: 6px;
}

.row {
  flex: none;
  width: 64px;
}
</style>
