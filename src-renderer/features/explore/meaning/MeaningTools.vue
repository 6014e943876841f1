<script setup lang="ts">
import { say } from '#shared/messages/say';
import { OFFERED_WEIGHTS } from '#shared/protocol/setup';
import FeatureSearch from '#renderer/features/explore/common/FeatureSearch.vue';
import { useMeaning } from '#renderer/features/explore/common/meaning';
import { useSession } from '#renderer/session/use-session';

const { rotation } = useSession().choices;
const { weights: chosenKind } = useSession().choices.figures;
const { isVarimax } = useSession().components;
const { weightKind } = useMeaning();

const isBarred = (kind: string) => kind === 'components' && isVarimax.value;
</script>

<template>
  <div class="tools">
    <div class="segments" role="group" :aria-label="say('weights.kind')">
      <button
        v-for="kind in OFFERED_WEIGHTS"
        :key="kind"
        :aria-pressed="kind === weightKind"
        :disabled="isBarred(kind)"
        :title="say(isBarred(kind) ? 'weights.components.rotated' : `weights.${kind}.hint`)"
        @click="chosenKind = kind"
      >
        {{ say(`weights.${kind}`) }}
      </button>
    </div>
    <label class="check" :title="say('rotation.varimax.hint')">
      <input v-model="rotation" type="checkbox" true-value="varimax" false-value="none" />
      {{ say('rotation.check') }}
    </label>
    <FeatureSearch />
  </div>
</template>

<style scoped>
.tools {
  display: flex;
  flex-wrap: wrap;
  gap: 6px 14px;
  align-items: center;
}
</style>
