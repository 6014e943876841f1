<script setup lang="ts">
import { computed, useId, useTemplateRef, watch } from 'vue';
import { say } from '#shared/messages/say';
import { NAMED_POINTS, type FigureStyle } from '#shared/protocol/figure-styles';
import { hasRow } from '#shared/table/row-set';
import { MOST_LISTED, useNameSearch } from '#renderer/parts/columns/use-name-search';
import { useSession } from '#renderer/session/use-session';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';
import type { StyleChange } from './use-figure-style';
import type { PointNames } from './use-point-names';

const { kept, points } = defineProps<{ kept: FigureStyle; points: PointNames }>();
const emit = defineEmits<{ choose: [StyleChange] }>();

const id = useId();
const { selection } = useSession();
const { rows, labels, column, onOffer, nameOf, names } = points;

const hasRows = computed(() => rows.value.length > 0);
const ways = computed(() =>
  NAMED_POINTS.filter((way) => hasRows.value || (way !== 'apart' && way !== 'all')),
);
/** A label goes by its column's index, and the row's number by null. */
const sources = computed(() => [null, ...labels.value.slice(0, MOST_LISTED).map(String)]);
const source = computed(() => column.value?.toString() ?? null);
const nameFrom = (option: string | null) =>
  option === null ? ('number' as const) : { label: nameOf(Number(option)) };

// Those that were ticked come first, so that a long list cannot hide them. None moves while it is in use.
const first = new Set(kept.ticked);
const { search, found, listed } = useNameSearch(() =>
  [...onOffer.value].sort((a, b) => Number(first.has(b)) - Number(first.has(a))),
);
/** Ticks mean nothing under another label, so they hold on to theirs. */
const ticked = computed({
  get: () => kept.ticked,
  set: (all) => emit('choose', { ticked: [...new Set(all)], nameFrom: nameFrom(source.value) }),
});
const selected = computed(() => {
  const set = selection?.selected.value;
  return set ? rows.value.filter((row) => hasRow(set, row)).flatMap((row) => names(row) || []) : [];
});

// In a low window the list opens below what is in view.
const ticking = useTemplateRef('ticking');
watch(
  () => kept.named === 'ticked' && onOffer.value.length,
  () => ticking.value?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
);
</script>

<template>
  <label :for="`${id}-named`">{{ say('styling.named') }}</label>
  <ChoiceField
    :id="`${id}-named`"
    :options="ways"
    :value="kept.named"
    :word="(way) => say(`styling.named.${way}`)"
    @choose="(named) => emit('choose', { named })"
  />
  <template v-if="hasRows && kept.named !== 'shown' && kept.named !== 'none'">
    <label :for="`${id}-from`">{{ say('styling.nameFrom') }}</label>
    <ChoiceField
      :id="`${id}-from`"
      :options="sources"
      :value="source"
      :word="(option) => (option === null ? say('styling.rowNumber') : nameOf(Number(option)))"
      @choose="(option) => emit('choose', { nameFrom: nameFrom(option), ticked: [] })"
    />
  </template>
  <div v-if="kept.named === 'ticked'" ref="ticking" class="ticking">
    <input
      v-model="search"
      class="field"
      type="search"
      :placeholder="say('styling.find')"
      :aria-label="say('styling.find')"
    />
    <div class="names" role="group" :aria-label="say('styling.named')">
      <label v-for="name in listed" :key="name" class="check">
        <input v-model="ticked" type="checkbox" :value="name" />
        <span class="one-line" :title="name">{{ name }}</span>
      </label>
      <p v-if="found.length === 0 || listed.length < found.length" class="hint">
        {{ say('styling.found', { more: found.length - listed.length }) }}
      </p>
    </div>
    <div class="ends">
      <button v-if="selected.length > 0" class="link" @click="ticked = [...ticked, ...selected]">
        {{ say('styling.tickSelected') }}
      </button>
      <button class="link" @click="ticked = []">{{ say('styling.tickNone') }}</button>
    </div>
  </div>
</template>

<style scoped>
.ticking {
  display: grid;
  grid-column: 2;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
}

.names {
  max-height: 120px;
  padding: 0 3px;
  overflow-y: auto;
}

.check {
  height: 24px;
}

.ends {
  display: flex;
  gap: 14px;
  font-size: 12px;
}
</style>
