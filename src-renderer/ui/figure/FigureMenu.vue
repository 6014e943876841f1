<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import type { Figure } from '#shared/charts/figure';
import { figureAsTable, type FigureTable } from '#shared/charts/figure-as-table';
import { say } from '#shared/messages/say';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';
import PopMenu from '#renderer/ui/controls/PopMenu.vue';
import { useCaptions } from './captions';
import { useFigureDialog } from './figure-host';
import NumbersDialog from './NumbersDialog.vue';

const {
  figure,
  whole,
  tabulate = figureAsTable,
} = defineProps<{
  figure: Figure;
  /** The figure of several panels, of which this is one. */
  whole?: Figure;
  tabulate?: (figure: Figure) => FigureTable;
}>();

const tabulated = shallowRef<FigureTable | null>(null);
const saving = ref<'own' | 'whole' | null>(null);
const dialog = useFigureDialog();

const captions = useCaptions();
const captioned = computed(() => {
  const saved = (saving.value === 'whole' && whole) || figure;
  return { ...saved, captions: [...(saved.captions ?? []), ...captions()] };
});

const items = computed(() => [
  { label: say('figure.menu.save'), run: () => (saving.value = 'own') },
  ...(whole ? [{ label: say('styling.panels'), run: () => (saving.value = 'whole') }] : []),
  { label: say('figure.menu.numbers'), run: () => (tabulated.value = tabulate(figure)) },
]);
</script>

<template>
  <div>
    <PopMenu
      class="figure-opener"
      :name="say('figure.menu')"
      :items="items"
      :aria-label="say('figure.menu.named', { title: figure.title })"
      :title="say('figure.menu')"
    >
      <AppIcon class="dots" name="more" />
    </PopMenu>
    <component :is="dialog" v-if="saving" :figure="captioned" @close="saving = null" />
    <NumbersDialog
      v-if="tabulated"
      :title="figure.title"
      :description="figure.description"
      :table="tabulated"
      @close="tabulated = null"
    />
  </div>
</template>

<style scoped>
:deep(.figure-opener) {
  display: flex;
  align-items: center;
  justify-content: center;
  width: 20px;
  height: 24px;
  border-radius: var(--control-radius);
  color: var(--muted);
}

:deep(.figure-opener:is(:hover, [aria-expanded='true'])) {
  background: var(--page);
  color: var(--ink);
}

.dots {
  stroke-width: 2;
}
</style>
