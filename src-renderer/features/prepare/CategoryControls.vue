<script setup lang="ts">
import { computed, ref } from 'vue';
import { say } from '#shared/messages/say';
import type { TableSummary } from '#shared/protocol/parts/replies';
import { useFitSession } from '#renderer/session/use-session';
import SideSection from '#renderer/ui/panels/SideSection.vue';
import ColumnPicker from './ColumnPicker.vue';

const { table } = defineProps<{ table: TableSummary }>();
const { changePreparation, preparation } = useFitSession().fit;

const isChoosing = ref(false);
const chosen = computed(() => preparation.value.categories ?? []);
/** Numbers may be codes, but words are the likelier choice, so they come first. */
const offered = computed(() =>
  ['text', 'numbers'].flatMap((kind) =>
    table.columns.filter(({ content }) => content === kind).map(({ name }) => name),
  ),
);
</script>

<template>
  <SideSection :title="say('prepare.categories')">
    <p class="chosen">
      {{ say('prepare.categories.chosen', { count: chosen.length, columns: chosen }) }}
      <button class="link" aria-haspopup="dialog" @click="isChoosing = true">
        {{ say('prepare.categories.choose') }}
      </button>
    </p>
  </SideSection>
  <ColumnPicker
    v-if="isChoosing"
    :title="say('prepare.categories')"
    :hint="say('prepare.categories.hint')"
    :names="offered"
    :chosen="chosen"
    @choose="changePreparation({ categories: $event })"
    @close="isChoosing = false"
  />
</template>

<style scoped>
.chosen {
  overflow-wrap: anywhere;
}
</style>
