<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { say } from '#shared/messages/say';
import type { SourcePreview } from '#shared/table/preview';
import { useComplaint } from '#renderer/session/use-complaint';
import { useSession } from '#renderer/session/use-session';
import SideSection from '#renderer/ui/panels/SideSection.vue';
import { parseCount } from '#renderer/ui/typing/typed';
import TypedField from '#renderer/ui/typing/TypedField.vue';
import ReadingCheck from './ReadingCheck.vue';
import ReadingField from './ReadingField.vue';

const { preview } = defineProps<{ preview: SourcePreview }>();
const { options: reading, changeReading } = useSession().reading;

const headerRow = computed(() => reading.value.headerRow ?? preview.headerRow);
const complaint = useComplaint(reading);

const ROWS = ['headerRow', 'firstRow', 'lastRow'] as const;

/** The rare options are folded away until one is in force. */
const showsMore = ref(false);
watch(
  reading,
  ({ footerRows, quotes, keepRepeatedHeaders, rowNames }) => {
    showsMore.value ||= (footerRows ?? quotes ?? keepRepeatedHeaders ?? rowNames) !== undefined;
  },
  { immediate: true },
);

/** The header row that was chosen before "No header" was ticked. Without one, the guess returns. */
let setAside: number | undefined;
watch(headerRow, (row) => {
  if (row !== 0) setAside = undefined;
});

function toggleHeader() {
  const chosen = reading.value.headerRow;
  if (headerRow.value !== 0) {
    setAside = chosen;
    changeReading({ headerRow: 0 });
  } else changeReading({ headerRow: chosen === 0 ? setAside : (preview.firstRow ?? 1) });
}

function commitCount(option: (typeof ROWS)[number] | 'footerRows', typed: string) {
  const least = option === 'firstRow' || option === 'lastRow' ? 1 : 0;
  // An emptied field goes back to the guess.
  const count = typed === '' ? undefined : parseCount(typed, least);
  complaint.value =
    count === null ? say('data.notACount', { name: say(`data.${option}`), least }) : '';
  if (count !== null) changeReading({ [option]: count });
}
</script>

<template>
  <SideSection v-if="!preview.hasSchema" :title="say('data.rows')">
    <div class="fields">
      <template v-for="option in ROWS" :key="option">
        <ReadingField v-slot="{ id }" :option="option">
          <TypedField
            :id="id"
            type="number"
            :min="option === 'headerRow' ? 0 : 1"
            :value="(reading[option] ?? preview[option]) || ''"
            :placeholder="option === 'headerRow' ? say('data.headerRowNone') : undefined"
            @commit="(typed) => commitCount(option, typed)"
          />
        </ReadingField>

        <label v-if="option === 'headerRow'" class="check">
          <input type="checkbox" :checked="headerRow === 0" @change="toggleHeader" />
          {{ say('data.noHeader') }}
        </label>
      </template>
    </div>
    <p v-if="complaint" class="complaint" role="alert">{{ complaint }}</p>
    <ReadingCheck v-if="preview.hiddenRows" option="skipHiddenRows" :count="preview.hiddenRows" />
    <button class="link more" :aria-expanded="showsMore" @click="showsMore = !showsMore">
      {{ say(showsMore ? 'data.fewerOptions' : 'data.moreOptions') }}
    </button>
    <template v-if="showsMore">
      <ReadingField v-slot="{ id }" option="footerRows">
        <TypedField
          :id="id"
          type="number"
          min="0"
          :value="reading.footerRows ?? preview.footerRows ?? 0"
          @commit="(typed) => commitCount('footerRows', typed)"
        />
      </ReadingField>
      <ReadingCheck v-if="preview.form === 'text'" option="quotes" />
      <ReadingCheck option="keepRepeatedHeaders" />
      <ReadingCheck option="keepEmptyRows" />
      <button
        v-if="reading.rowNames !== undefined"
        class="link"
        @click="changeReading({ rowNames: undefined })"
      >
        {{ say('data.resetHint', { name: say('data.rowNames') }) }}
      </button>
    </template>
  </SideSection>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 8px;
  align-items: end;
}

.fields > .check {
  height: 28px;
}

.more {
  align-self: start;
}
</style>
