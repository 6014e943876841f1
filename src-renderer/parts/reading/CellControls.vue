<script setup lang="ts">
import { computed } from 'vue';
import { say } from '#shared/messages/say';
import type { SourcePreview } from '#shared/table/preview';
import { BELOW_LIMIT, COMMON_ENCODINGS, DECIMAL_MARKS, DELIMITERS } from '#shared/table/settings';
import { useSession } from '#renderer/session/use-session';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';
import SideSection from '#renderer/ui/panels/SideSection.vue';
import { parseMarkers } from '#renderer/ui/typing/typed';
import TypedField from '#renderer/ui/typing/TypedField.vue';
import ReadingField from './ReadingField.vue';

const { preview } = defineProps<{ preview: SourcePreview; offersLimit: boolean }>();
const { options: reading, changeReading } = useSession().reading;

const isText = computed(() => preview.form === 'text');
const encoding = computed(() => reading.value.encoding ?? preview.encoding ?? COMMON_ENCODINGS[0]);

function commitMarkers(typed: string) {
  const markers = parseMarkers(typed, reading.value.decimal ?? preview.decimal ?? '.');
  changeReading({ missingMarkers: markers.length > 0 ? markers : undefined });
}
</script>

<template>
  <SideSection :title="say('data.cells')">
    <div class="fields">
      <ReadingField
        v-if="preview.sheets"
        v-slot="{ id }"
        class="wide"
        option="sheet"
        :caption="preview.form === 'workbook' ? undefined : say('data.archivedFile')"
      >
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
      <ReadingField v-slot="{ id }" option="missingMarkers" never-guessed>
        <TypedField
          :id="id"
          maxlength="256"
          :value="reading.missingMarkers?.join('; ') ?? ''"
          :placeholder="say('data.missingMarkersExample')"
          :title="say('data.missingMarkersHint')"
          @commit="commitMarkers"
        />
      </ReadingField>

      <ReadingField
        v-if="offersLimit || reading.belowLimit"
        v-slot="{ id }"
        class="wide"
        option="belowLimit"
        never-guessed
      >
        <ChoiceField
          :id="id"
          :options="[null, ...BELOW_LIMIT]"
          :value="reading.belowLimit ?? null"
          :word="(how) => say(`data.belowLimit.${how ?? 'words'}`)"
          @choose="(how) => changeReading({ belowLimit: how ?? undefined })"
        />
      </ReadingField>
    </div>
  </SideSection>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 8px;
}

.wide {
  grid-column: span 2;
}
</style>
