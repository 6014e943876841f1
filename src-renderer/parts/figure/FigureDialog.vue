<script setup lang="ts">
import { computed, ref, useId, watch } from 'vue';
import type { Figure } from '#shared/charts/figure';
import { withNamedPoints } from '#shared/charts/styled/named-points';
import { MOST_PIXELS, pixelsOf } from '#shared/charts/styled/png';
import { inUnit, legendPlaceOf, pageOf, styledSvg } from '#shared/charts/styled/styled-svg';
import { sayProblem } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import { LEGEND_PLACES } from '#shared/protocol/figure-styles';
import { tellDone } from '#renderer/app/notices';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';
import { copy } from '#renderer/ui/controls/copy';
import ModalDialog from '#renderer/ui/panels/ModalDialog.vue';
import ColourFields from './ColourFields.vue';
import { addressOf, FIGURE_FORMATS, pngOf, saveFigure, type FigureFormat } from './figure-files';
import NameFields from './NameFields.vue';
import SizeFields from './SizeFields.vue';
import TitleFields from './TitleFields.vue';
import { useFigureStyle } from './use-figure-style';
import { usePointNames } from './use-point-names';

const { figure } = defineProps<{ figure: Figure }>();
defineEmits<{ close: [] }>();

const id = useId();
const { kept, previewed, tryOut, change, reset } = useFigureStyle(() => figure);
const points = usePointNames(
  () => figure,
  () => kept.value,
);
const { rows, onOffer, areComing } = points;

const named = computed(() => withNamedPoints(figure, kept.value, points.names));
const drawing = computed(() => styledSvg(named.value, previewed.value, previewed.value.colours));
const address = computed(() => addressOf(drawing.value.svg));
const legend = computed(() => legendPlaceOf(figure, kept.value));
const pixels = computed(() => pixelsOf(drawing.value.page, previewed.value.dpi));
const isTooFine = computed(() => pixels.value.width * pixels.value.height > MOST_PIXELS);
const measures = computed(() => {
  const [{ page }, { unit }] = [drawing.value, kept.value];
  const [width, height] = [page.width, page.height].map((mm) => inUnit(mm, unit));
  return say('styling.measures', {
    width,
    height,
    unit,
    across: pixels.value.width,
    down: pixels.value.height,
  });
});

const isBusy = ref(false);
const failure = ref('');
watch(drawing, () => (failure.value = ''));
const isBarred = (format: FigureFormat) =>
  areComing.value || drawing.value.isCramped || (format === 'png' && isTooFine.value);

/** The buttons stay enabled meanwhile, so that the focus stays on them. */
async function alone(work: () => Promise<void>) {
  if (isBusy.value) return;
  isBusy.value = true;
  await work().finally(() => (isBusy.value = false));
}

async function save(format: FigureFormat, close: () => void) {
  const saved = await saveFigure(drawing.value, format, previewed.value.dpi);
  failure.value = saved.ok ? '' : sayProblem(saved.problem);
  if (!saved.ok || !saved.value) return;
  tellDone(say('figure.saved', saved.value));
  close();
}

async function copyPicture(close: () => void) {
  const png = await pngOf(drawing.value, previewed.value.dpi);
  if (await copy(new Blob([png], { type: 'image/png' }))) tellDone(say('figure.copied'));
  close();
}
</script>

<template>
  <Teleport to="body">
    <ModalDialog
      v-slot="{ close }"
      class="styling"
      :title="say('styling.title')"
      @close="$emit('close')"
    >
      <div class="sides">
        <div class="settings">
          <TitleFields :figure="figure" :titles="kept.titles" @try-out="tryOut" @choose="change" />
          <hr />
          <SizeFields
            :kept="kept"
            :page="pageOf(figure, kept)"
            @try-out="tryOut"
            @choose="change"
          />
          <hr />
          <template v-if="legend">
            <label :for="id">{{ say('styling.legend') }}</label>
            <ChoiceField
              :id="id"
              :options="LEGEND_PLACES"
              :value="legend"
              :word="(place) => say(`styling.legend.${place}`)"
              @choose="(place) => change({ legend: place })"
            />
          </template>
          <ColourFields
            :figure="figure"
            :colours="previewed.colours"
            @try-out="tryOut"
            @choose="change"
          />
          <NameFields
            v-if="rows.length > 0 || onOffer.length > 0"
            :kept="kept"
            :points="points"
            @choose="change"
          />
          <label v-if="figure.captions?.some(Boolean)" class="check notes">
            <input
              type="checkbox"
              :checked="kept.hasNotes"
              @change="change({ hasNotes: !kept.hasNotes })"
            />
            {{ say('styling.notes') }}
          </label>
        </div>
        <div class="preview">
          <div class="desk">
            <img
              :src="address"
              :alt="say('styling.preview')"
              :style="{ '--shape': drawing.page.width / drawing.page.height }"
            />
          </div>
          <div role="status">
            <p class="hint">{{ measures }}</p>
            <p v-if="drawing.isCramped" class="complaint">{{ say('styling.cramped') }}</p>
            <p v-else-if="drawing.namesWithoutRoom > 0" class="missed">
              {{ say('styling.noRoom', { count: drawing.namesWithoutRoom }) }}
            </p>
            <p v-if="isTooFine" class="complaint">
              {{ say('styling.tooFine', { most: MOST_PIXELS / 1e6 }) }}
            </p>
          </div>
          <p v-if="failure" class="complaint" role="alert">{{ failure }}</p>
        </div>
      </div>
      <div class="ends" :aria-busy="isBusy">
        <button class="link" @click="reset">{{ say('styling.reset') }}</button>
        <button
          class="button"
          data-writes
          :disabled="isBarred('png')"
          @click="alone(() => copyPicture(close))"
        >
          {{ say('styling.copy') }}
        </button>
        <button
          v-for="format in FIGURE_FORMATS"
          :key="format"
          class="button primary"
          data-writes
          :disabled="isBarred(format)"
          @click="alone(() => save(format, close))"
        >
          {{ say('styling.save', { format: format.toUpperCase() }) }}
        </button>
      </div>
    </ModalDialog>
  </Teleport>
</template>

<style scoped>
.styling {
  width: min(1180px, 96vw);
  height: min(740px, 94vh);
  max-width: none;
  max-height: none;
}

.sides {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 360px) minmax(30%, 1fr);
  gap: 14px;
  min-height: 0;
}

.settings {
  display: grid;
  grid-auto-rows: max-content;
  grid-template-columns: max-content minmax(0, 1fr);
  gap: 6px 10px;
  align-items: center;
  padding: 3px 4px 3px 0;
  overflow: auto;
}

hr {
  grid-column: 1 / -1;
  margin: 3px 0;
  border: 0;
  border-top: 1px solid var(--line);
}

.notes {
  grid-column: 2;
  min-height: 24px;
}

.preview {
  display: flex;
  flex-direction: column;
  gap: 6px;
}

.desk {
  display: grid;
  flex: 1;
  place-content: center;
  padding: 12px;
  border-radius: var(--control-radius);
  background: var(--page);
  container-type: size;
}

img {
  width: min(100cqw, 100cqh * var(--shape));
  aspect-ratio: var(--shape);
  box-shadow: 0 0 0 1px var(--line);
}

.missed {
  color: var(--warning);
  font-size: 12px;
}

.ends {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
}

.ends[aria-busy='true'] > * {
  cursor: progress;
}

.ends > .link {
  margin-right: auto;
}
</style>
