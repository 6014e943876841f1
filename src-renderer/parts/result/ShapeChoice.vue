<script setup lang="ts">
import { computed } from 'vue';
import { say } from '#shared/messages/say';
import { pixelCount, squareWidth, type FeatureShape } from '#shared/prepare/feature-shape';
import { useFitSession } from '#renderer/session/use-session';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';
import { parseCount } from '#renderer/ui/typing/typed';
import TypedField from '#renderer/ui/typing/TypedField.vue';
import { refuseCount } from '#renderer/ui/typing/typing';

type Kind = FeatureShape['kind'];

const { featureShape, result } = useFitSession();
const { shape: chosenShape } = useFitSession().choices;
const KINDS: Kind[] = ['plain', 'series', 'image'];

const places = computed(() => result.value?.analysis ?? { features: [], constants: [] });
const pixels = computed(() => pixelCount(places.value));

function word(kind: Kind) {
  const width = squareWidth(places.value);
  const isOffer = kind === 'image' && width !== null && featureShape.value.kind !== 'image';
  return isOffer ? say('shape.square', { width }) : say(`shape.${kind}`);
}

function choose(kind: Kind) {
  chosenShape.value =
    kind === 'image' ? { kind, width: Math.ceil(Math.sqrt(pixels.value)) } : { kind };
}

function setWidth(typed: string) {
  const width = parseCount(typed, 1, pixels.value);
  if (width === null) refuseCount(say('shape.width'), pixels.value);
  else chosenShape.value = { kind: 'image', width };
}
</script>

<template>
  <div class="captioned">
    <label class="captioned">
      <span class="hint">{{ say('shape.label') }}</span>
      <ChoiceField :options="KINDS" :value="featureShape.kind" :word="word" @choose="choose" />
    </label>
    <label v-if="featureShape.kind === 'image'" class="captioned">
      <span class="hint">{{ say('shape.width') }}</span>
      <TypedField
        class="width"
        inputmode="numeric"
        :value="featureShape.width"
        @commit="setWidth"
      />
    </label>
  </div>
</template>

<style scoped>
.width {
  width: 48px;
  text-align: right;
}
</style>
