<script setup lang="ts">
import { computed, useId } from 'vue';
import type { Figure } from '#shared/charts/figure';
import {
  ownTitle,
  titleSetAside,
  titleSlots,
  typedTitle,
  withTyped,
} from '#shared/charts/styled/typed-titles';
import { joinList, say } from '#shared/messages/say';
import type { FigureStyle } from '#shared/protocol/figure-styles';
import TypedField from '#renderer/ui/typing/TypedField.vue';
import type { StyleChange } from './use-figure-style';

const { figure, titles } = defineProps<{ figure: Figure; titles: FigureStyle['titles'] }>();
const emit = defineEmits<{ tryOut: [StyleChange]; choose: [StyleChange] }>();

const id = useId();
const fields = computed(() =>
  titleSlots(figure).map(({ plot, place }, at) => ({
    label:
      figure.panels && at > 0 ? say('styling.place.axis', { at }) : say(`styling.place.${place}`),
    own: ownTitle(plot, place),
    typed: typedTitle(plot, titles, place),
    aside: titleSetAside(plot, titles, place, figure),
    typing: (text: string) => ({ titles: withTyped(plot, titles, place, text.trim()) }),
  })),
);
</script>

<template>
  <template v-for="({ label, own, typed, aside, typing }, at) in fields" :key="at">
    <label :for="`${id}-${at}`">{{ label }}</label>
    <TypedField
      :id="`${id}-${at}`"
      :value="typed?.text ?? own"
      :placeholder="say('styling.noTitle')"
      @input="emit('tryOut', typing(($event.target as HTMLInputElement).value))"
      @commit="(text) => emit('choose', typing(text))"
    />
    <button v-if="typed && own" class="link under one-line" @click="emit('choose', typing(own))">
      {{ say('styling.ownTitle', { own }) }}
    </button>
    <p v-else-if="aside" class="under aside">
      {{
        aside.isOpposite
          ? say('styling.setAside.flipped', { text: aside.text })
          : say('styling.setAside', {
              text: aside.text,
              about: joinList(aside.about.filter(Boolean)),
            })
      }}
      <button class="link" @click="emit('choose', typing(aside.text))">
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
