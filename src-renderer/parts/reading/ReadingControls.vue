<script setup lang="ts">
import { computed } from 'vue';
import { say } from '#shared/messages/say';
import type { SourcePreview } from '#shared/table/preview';
import { COMMON_ENCODINGS, DECIMAL_MARKS, DELIMITERS } from '#shared/table/settings';
import { useComplaint } from '#renderer/session/use-complaint';
import { useSession } from '#renderer/session/use-session';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import { parseCount, parseMarkers } from '#renderer/ui/typing/typed';
import TypedField from '#renderer/ui/typing/TypedField.vue';
import ReadingField from './ReadingField.vue';

const { preview } = defineProps<{ preview: SourcePreview }>();
const { options: reading, changeReading } = useSession().reading;

const isText = computed(() => preview.form === 'text');
const encoding = computed(() => reading.value.encoding ?? preview.encoding ?? COMMON_ENCODINGS[0]);
const headerRow = computed(() => reading.value.headerRow ?? preview.headerRow);
const isTransposed = computed(() => reading.value.transpose ?? preview.transpose);
const complaint = useComplaint(reading);

function commitCount(option: 'headerRow' | 'footerRows', typed: string) {
  // An emptied field goes back to the guess.
  const count = typed === '' ? undefined : parseCount(typed, 0);
  complaint.value = count === null ? say('data.notACount', { name: say(`data.${option}`) }) : '';
  if (count !== null) changeReading({ [option]: count });
}

function commitMarkers(typed: string) {
  const markers = parseMarkers(typed);
  changeReading({ missingMarkers: markers.length > 0 ? markers : undefined });
}
</script>

<template>
  <PanelCard class="reading" :title="say('data.reading')">
    <template #tools>
      <label v-if="preview.form !== 'parquet'" class="check">
        <input
          type="checkbox"
          :checked="headerRow === 0"
          @change="changeReading({ headerRow: headerRow === 0 ? 1 : 0 })"
        />
        {{ say('data.noHeader') }}
      </label>
      <label class="check">
        <input
          type="checkbox"
          :checked="isTransposed"
          @change="changeReading({ transpose: !isTransposed })"
        />
        {{ say('data.transpose') }}
      </label>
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
      <ReadingField v-if="isText" v-slot="{ id }" option="encoding">
        <ChoiceField
          :id="id"
          :options="[...new Set([...COMMON_ENCODINGS, encoding])]"
          :value="encoding"
          :word="String"
          @choose="(chosen) => changeReading({ encoding: chosen })"
        />
      </ReadingField>
      <template v-if="preview.form !== 'parquet'">
        <ReadingField v-slot="{ id }" option="headerRow">
          <TypedField
            :id="id"
            type="number"
            min="0"
            :value="headerRow || ''"
            :placeholder="say('data.headerRowNone')"
            @commit="(typed) => commitCount('headerRow', typed)"
          />
        </ReadingField>
        <ReadingField v-slot="{ id }" option="footerRows">
          <TypedField
            :id="id"
            type="number"
            min="0"
            :value="reading.footerRows ?? preview.footerRows ?? 0"
            @commit="(typed) => commitCount('footerRows', typed)"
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
    <p v-if="complaint" class="complaint" role="alert">{{ complaint }}</p>
  </PanelCard>
</template>

<style scoped>
.reading {
  flex: none;
  container-type: inline-size;
}

.check {
  align-self: center;
  margin-left: 12px;
}

.fields {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  gap: 8px 14px;
  padding-bottom: 4px;
}

.wide {
  grid-column: span 2;
}

@container (width < 860px) {
  .fields {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
}
</style>
