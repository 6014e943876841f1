<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { say } from '#shared/messages/say';
import type { SourcePreview } from '#shared/table/preview';
import { COMMON_ENCODINGS, DECIMAL_MARKS, DELIMITERS } from '#shared/table/settings';
import { useComplaint } from '#renderer/session/use-complaint';
import { useSession } from '#renderer/session/use-session';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import { parseCount, parseMarkers } from '#renderer/ui/typing/typed';
import TypedField from '#renderer/ui/typing/TypedField.vue';
import ReadingCheck from './ReadingCheck.vue';
import ReadingField from './ReadingField.vue';
import ReshapeControls from './reshape/ReshapeControls.vue';

const { preview } = defineProps<{ preview: SourcePreview }>();
const { options: reading, changeReading } = useSession().reading;

const isText = computed(() => preview.form === 'text');
const encoding = computed(() => reading.value.encoding ?? preview.encoding ?? COMMON_ENCODINGS[0]);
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

function commitMarkers(typed: string) {
  const markers = parseMarkers(typed, reading.value.decimal ?? preview.decimal ?? '.');
  changeReading({ missingMarkers: markers.length > 0 ? markers : undefined });
}
</script>

<template>
  <PanelCard class="reading" :title="say('data.reading')">
    <template #tools>
      <ReadingCheck
        v-if="preview.hiddenRows"
        class="tool"
        option="skipHiddenRows"
        :count="preview.hiddenRows"
      />
      <label v-if="!preview.hasSchema" class="check tool">
        <input type="checkbox" :checked="headerRow === 0" @change="toggleHeader" />
        {{ say('data.noHeader') }}
      </label>
      <button
        v-if="!preview.hasSchema"
        class="link tool"
        :aria-expanded="showsMore"
        @click="showsMore = !showsMore"
      >
        {{ say(showsMore ? 'data.fewerOptions' : 'data.moreOptions') }}
      </button>
    </template>
    <div class="fields">
      <ReadingField v-if="preview.sheets" v-slot="{ id }" class="wide" option="sheet">
        <ChoiceField
          :id="id"
          :options="preview.sheets"
          :value="reading.sheet ?? preview.sheet ?? preview.sheets[0]"
          :word="String"
          @choose="(sheet) => changeReading({ sheet })"
        />
      </ReadingField>
      <ReadingField v-if="isText" v-slot="{ id }" option="delimiter">
        <ChoiceField
          :id="id"
          :options="DELIMITERS"
          :value="reading.delimiter ?? preview.delimiter ?? DELIMITERS[0]"
          :word="(delimiter) => say(`data.delimiter.${delimiter}`)"
          @choose="(delimiter) => changeReading({ delimiter })"
        />
      </ReadingField>
      <ReadingField v-if="isText || preview.decimal" v-slot="{ id }" option="decimal">
        <ChoiceField
          :id="id"
          :options="DECIMAL_MARKS"
          :value="reading.decimal ?? preview.decimal ?? DECIMAL_MARKS[0]"
          :word="(decimal) => say(`data.decimal.${decimal}`)"
          @choose="(decimal) => changeReading({ decimal })"
        />
      </ReadingField>
      <ReadingField v-if="isText || preview.encoding" v-slot="{ id }" option="encoding">
        <ChoiceField
          :id="id"
          :options="[...new Set([...COMMON_ENCODINGS, encoding])]"
          :value="encoding"
          :word="String"
          @choose="(chosen) => changeReading({ encoding: chosen })"
        />
      </ReadingField>
      <template v-if="!preview.hasSchema">
        <ReadingField v-for="option in ROWS" :key="option" v-slot="{ id }" :option="option">
          <TypedField
            :id="id"
            type="number"
            :min="option === 'headerRow' ? 0 : 1"
            :value="(reading[option] ?? preview[option]) || ''"
            :placeholder="option === 'headerRow' ? say('data.headerRowNone') : undefined"
            @commit="(typed) => commitCount(option, typed)"
          />
        </ReadingField>
      </template>
      <ReadingField v-slot="{ id }" option="missingMarkers">
        <TypedField
          :id="id"
          maxlength="256"
          :value="reading.missingMarkers?.join('; ') ?? ''"
          :placeholder="say('data.missingMarkersExample')"
          :title="say('data.missingMarkersHint')"
          @commit="commitMarkers"
        />
      </ReadingField>
    </div>
    <div v-if="showsMore && !preview.hasSchema" class="more">
      <ReadingField v-slot="{ id }" class="count" option="footerRows">
        <TypedField
          :id="id"
          type="number"
          min="0"
          :value="reading.footerRows ?? preview.footerRows ?? 0"
          @commit="(typed) => commitCount('footerRows', typed)"
        />
      </ReadingField>
      <ReadingCheck v-if="isText" option="quotes" />
      <ReadingCheck option="keepRepeatedHeaders" />
      <ReadingCheck option="keepEmptyRows" />
      <button
        v-if="reading.rowNames !== undefined"
        class="link"
        @click="changeReading({ rowNames: undefined })"
      >
        {{ say('data.resetHint', { name: say('data.rowNames') }) }}
      </button>
    </div>
    <ReshapeControls :preview="preview" />
    <p v-if="complaint" class="complaint" role="alert">{{ complaint }}</p>
  </PanelCard>
</template>

<style scoped>
.reading {
  flex: none;
  container-type: inline-size;
}

.tool {
  align-self: center;
  margin-left: 12px;
}

.fields {
  display: grid;
  grid-template-columns: repeat(7, minmax(0, 1fr));
  gap: 8px 14px;
  padding-bottom: 4px;
}

.more {
  display: flex;
  flex-wrap: wrap;
  gap: 0 18px;
  align-items: end;
}

.more > :not(.count) {
  height: 28px;
}

.count {
  width: 140px;
}

.wide {
  grid-column: span 2;
}

@container (width < 900px) {
  .fields {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
}
</style>
