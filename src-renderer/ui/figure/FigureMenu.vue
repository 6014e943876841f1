<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { Figure } from '#shared/charts/figure';
import { figureAsTable, type FigureTable } from '#shared/charts/figure-as-table';
import type { Size } from '#shared/charts/layout';
import { say } from '#shared/messages/say';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';
import PopMenu from '#renderer/ui/controls/PopMenu.vue';
import { useCaptions } from './captions';
import { copyFigure, saveFigure } from './figure-files';
import NumbersDialog from './NumbersDialog.vue';

const {
  figure,
  size,
  tabulate = figureAsTable,
} = defineProps<{ figure: Figure; size: Size; tabulate?: (figure: Figure) => FigureTable }>();

const tabulated = shallowRef<FigureTable | null>(null);

const captions = useCaptions();
const captioned = () => ({ ...figure, captions: [...(figure.captions ?? []), ...captions()] });

const items = computed(() => [
  { label: say('figure.menu.png'), run: () => saveFigure(captioned(), size, 'png') },
  { label: say('figure.menu.svg'), run: () => saveFigure(captioned(), size, 'svg') },
  { label: say('figure.menu.copy'), run: () => copyFigure(captioned(), size) },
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
