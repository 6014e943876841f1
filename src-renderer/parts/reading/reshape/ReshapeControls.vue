<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { say } from '#shared/messages/say';
import type { SourcePreview } from '#shared/table/preview';
import type { ReadingOptions } from '#shared/table/settings';
import { useSession } from '#renderer/session/use-session';
import SideSection from '#renderer/ui/panels/SideSection.vue';
import AnnotationChoice from './AnnotationChoice.vue';
import ColumnPair from './ColumnPair.vue';
import JoinControl from './JoinControl.vue';

const { preview } = defineProps<{ preview: SourcePreview }>();
const { options: reading, changeReading } = useSession().reading;

const found = computed(() => preview.reshaping ?? {});
const columns = computed(() => found.value.columns ?? []);
const isTransposed = computed(() => reading.value.transpose ?? preview.transpose);
/** The box is ticked before the two columns are known. */
const isChoosing = ref(false);
const isLong = computed(() => isChoosing.value || reading.value.pivot !== undefined);
watch(reading, () => (isChoosing.value = false));

/** The annotations and the key were chosen among the columns of another shape. */
const reshape = (change: ReadingOptions) =>
  changeReading({ ...change, annotations: undefined, on: undefined });

function toggleLong() {
  if (reading.value.pivot) reshape({ pivot: undefined });
  else if (found.value.long) reshape({ pivot: found.value.long });
  else isChoosing.value = !isChoosing.value;
}
</script>

<template>
  <SideSection :title="say('reshape.title')">
    <label class="check">
      <input
        type="checkbox"
        :checked="isTransposed"
        @change="reshape({ transpose: !isTransposed })"
      />
      {{ say('data.transpose') }}
    </label>
    <label class="check">
      <input type="checkbox" :checked="isLong" @change="toggleLong" />
      {{ say('reshape.pivot') }}
    </label>
    <ColumnPair
      v-if="isLong"
      :captions="[say('reshape.pivot.names'), say('reshape.pivot.values')]"
      :options="[columns, columns]"
      :pair="reading.pivot"
      @choose="(pivot) => reshape({ pivot })"
    />
    <AnnotationChoice
      v-if="isTransposed || reading.pivot"
      :columns="columns.filter((name) => name !== found.namer && !reading.pivot?.includes(name))"
      :namer="found.namer"
      :annotations="found.annotations ?? reading.annotations ?? []"
    />
    <JoinControl :keys="found.keys" />
  </SideSection>
</template>
