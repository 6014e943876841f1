<script setup lang="ts">
import { computed, useId } from 'vue';
import type { Figure } from '#shared/charts/figure';
import {
  ownTitle,
  titleSetAside,
  typedTitle,
  withTyped,
  type TitlePlace,
} from '#shared/charts/styled/typed-titles';
import { joinList, say } from '#shared/messages/say';
import { TITLE_PLACES, type FigureStyle } from '#shared/protocol/figure-styles';
import TypedField from '#renderer/ui/typing/TypedField.vue';
import type { StyleChange } from './use-figure-style';

const { figure, titles } = defineProps<{ figure: Figure; titles: FigureStyle['titles'] }>();
const emit = defineEmits<{ tryOut: [StyleChange]; choose: [StyleChange] }>();

const id = useId();
const fields = computed(() =>
  TITLE_PLACES.filter((place) => place === 'title' || !figure[place].hidden).map((place) => ({
    place,
    own: ownTitle(figure, place),
    typed: typedTitle(figure, titles, place),
    aside: titleSetAside(figure, titles, place),
  })),
);

const typing = (place: TitlePlace, text: string) => ({
  titles: withTyped(figure, titles, place, text.trim()),
});
</script>

<template>
  <template v-for="{ place, own, typed, aside } in fields" :key="place">
    <label :for="`${id}-${place}`">{{ say(`styling.place.${place}`) }}</label>
    <TypedField
      :id="`${id}-${place}`"
      :value="typed?.text ?? own"
      :placeholder="say('styling.noTitle')"
      @input="emit('tryOut', typing(place, ($event.target as HTMLInputElement).value))"
      @commit="(text) => emit('choose', typing(place, text))"
    />
    <button
      v-if="typed && own"
      class="link under one-line"
      @click="emit('choose', typing(place, own))"
    >
      {{ say('styling.ownTitle', { own }) }}
    </button>
    <p v-else-if="aside" class="under aside">
      {{
        say('styling.setAside', { text: aside.text, about: joinList(aside.about.filter(Boolean)) })
      }}
      <button class="link" @click="emit('choose', typing(place, aside.text))">
        {{ say('styling.useHere') }}
      </button>
    </p>
  </template>
</template>

<style scoped>
.under {
  grid-column: 2;
  margin-top: -3px;
  font-size: 12px;
}

.aside {
  color: var(--warning);
  overflow-wrap: anywhere;
}
</style>
