<script setup lang="ts">
import { computed } from 'vue';
import type { Size } from '#shared/charts/layout';
import { inUnit } from '#shared/charts/styled/styled-svg';
import { say } from '#shared/messages/say';
import { LIMITS, MM_PER, type FigureStyle, type Measure } from '#shared/protocol/figure-styles';
import { plainNumber } from '#shared/table/parse/typed-number';
import { useComplaint } from '#renderer/session/use-complaint';
import SegmentChoice from '#renderer/ui/controls/SegmentChoice.vue';
import TypedField from '#renderer/ui/typing/TypedField.vue';
import type { StyleChange } from './use-figure-style';

/** Widths that most journals take, each with a font size that suits it. */
const COLUMNS = {
  one: { width: 85, height: null, fontSize: 7 },
  two: { width: 180, height: null, fontSize: 9 },
};
const PRESETS = ['one', 'two'] as const;
const UNITS = ['mm', 'in'] as const;

const { kept, page } = defineProps<{ kept: FigureStyle; page: Size }>();
const emit = defineEmits<{ tryOut: [StyleChange]; choose: [StyleChange] }>();

const complaint = useComplaint();
const values = computed(() => ({ ...kept, ...page }));
const isLength = (name: Measure) => name === 'width' || name === 'height';
const shown = (name: Measure, value: number) => (isLength(name) ? inUnit(value, kept.unit) : value);

/** Rounded inwards, so that a limit can be typed as it is shown. */
function limitsOf(name: Measure) {
  const { least, most } = LIMITS[name];
  return {
    least: Math.ceil(shown(name, least) * 10) / 10,
    most: Math.floor(shown(name, most) * 10) / 10,
  };
}

function read(name: Measure, typed: string): StyleChange | null {
  const value = Number(plainNumber(typed)) * (isLength(name) ? MM_PER[kept.unit] : 1);
  return value >= LIMITS[name].least && value <= LIMITS[name].most ? { [name]: value } : null;
}

function commit(name: Measure, typed: string) {
  const change = read(name, typed);
  complaint.value = change
    ? ''
    : say('styling.limit', { name, unit: kept.unit, ...limitsOf(name) });
  if (change) emit('choose', change);
  else emit('tryOut', {});
}

const fieldOf = (name: Measure) => ({
  value: shown(name, values.value[name]),
  inputmode: 'decimal',
  'aria-label': say(`styling.${name}`),
  onInput: (event: Event) =>
    emit('tryOut', read(name, (event.target as HTMLInputElement).value) ?? {}),
  onCommit: (typed: string) => commit(name, typed),
});
</script>

<template>
  <span>{{ say('styling.journal') }}</span>
  <SegmentChoice
    :aria-label="say('styling.journal')"
    :options="PRESETS"
    :value="PRESETS.find((preset) => COLUMNS[preset].width === kept.width)"
    :word="(preset) => say(`styling.columns.${preset}`)"
    :hint="
      (preset) =>
        say('styling.columns.hint', {
          width: COLUMNS[preset].width,
          fontSize: COLUMNS[preset].fontSize,
        })
    "
    @choose="(preset) => emit('choose', COLUMNS[preset])"
  />
  <span>{{ say('styling.size') }}</span>
  <div class="line">
    <TypedField v-bind="fieldOf('width')" />
    <span aria-hidden="true">×</span>
    <TypedField v-bind="fieldOf('height')" />
    <SegmentChoice
      :aria-label="say('styling.unit')"
      :options="UNITS"
      :value="kept.unit"
      :word="(unit) => say(`styling.unit.${unit}`)"
      @choose="(unit) => emit('choose', { unit })"
    />
  </div>
  <span>{{ say('styling.fontSize') }}</span>
  <div class="line"><TypedField v-bind="fieldOf('fontSize')" />{{ say('styling.points') }}</div>
  <span>{{ say('styling.dpi') }}</span>
  <div class="line"><TypedField v-bind="fieldOf('dpi')" />{{ say('styling.perInch') }}</div>
  <p v-if="complaint" class="complaint" role="alert">{{ complaint }}</p>
</template>

<style scoped>
.line {
  display: flex;
  gap: 6px;
  align-items: center;
}

.line > .field {
  width: 60px;
}

.line > .segments {
  flex: 1;
  white-space: nowrap;
}

.complaint {
  grid-column: 2;
}
</style>
