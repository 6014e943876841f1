<script setup lang="ts">
import { computed } from 'vue';
import { ROTATIONS, SCORE_KINDS, shownScoreKind } from '#shared/decompose/settings';
import { say } from '#shared/messages/say';
import { DIVISORS, MISSING_POLICIES, SCALINGS } from '#shared/prepare/preparation';
import { view } from '#renderer/app/view';
import { useFitSession } from '#renderer/session/use-session';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';
import SideSection from '#renderer/ui/panels/SideSection.vue';
import HoldoutControls from './HoldoutControls.vue';
import StepList from './StepList.vue';

const { scores: scoreKind, rotation } = useFitSession().choices;
const { k, wantsRotation } = useFitSession().components;
const { changePreparation, featureCount, preparation } = useFitSession().fit;
const { table } = useFitSession().reading;

const shownKind = computed(() => shownScoreKind(scoreKind.value, wantsRotation.value));
</script>

<template>
  <SideSection :title="say('side.preparation')" :disabled="!table">
    <div class="setting" :title="say('side.featuresHint')">
      {{ say('side.features') }}
      <button class="field features" @click="view = 'data'">
        <span class="one-line">
          {{
            say('side.featureCount', {
              features: featureCount,
              columns: table?.columns.length ?? 0,
            })
          }}
        </span>
        <AppIcon name="right" />
      </button>
    </div>
    <label class="setting" :title="say(`side.scale.${preparation.scale}.hint`)">
      {{ say('side.scale') }}
      <ChoiceField
        :options="SCALINGS"
        :value="preparation.scale"
        :word="(scale) => say(`side.scale.${scale}`)"
        @choose="(scale) => changePreparation({ scale })"
      />
    </label>
    <label class="setting" :title="say(`side.missing.${preparation.missing}.hint`)">
      {{ say('side.missing') }}
      <ChoiceField
        :options="MISSING_POLICIES"
        :value="preparation.missing"
        :word="(missing) => say(`side.missing.${missing}`)"
        @choose="(missing) => changePreparation({ missing })"
      />
    </label>
    <HoldoutControls />
    <label class="setting" :title="say(`side.divisor.${preparation.divisor}.hint`)">
      {{ say('side.divisor') }}
      <ChoiceField
        :options="DIVISORS"
        :value="preparation.divisor"
        :word="(divisor) => say(`side.divisor.${divisor}`)"
        @choose="(divisor) => changePreparation({ divisor })"
      />
    </label>
    <label class="setting" :title="say(`side.scores.${shownKind}.hint`)">
      {{ say('side.scores') }}
      <ChoiceField
        :options="SCORE_KINDS"
        :value="shownKind"
        :is-barred="(kind) => shownScoreKind(kind, wantsRotation) !== kind"
        :word="(kind) => say(`side.scores.${kind}`)"
        @choose="(kind) => (scoreKind = kind)"
      />
    </label>
    <label class="setting" :title="say(`rotation.${rotation}.hint`)">
      {{ say('rotation.title') }}
      <ChoiceField
        :options="ROTATIONS"
        :value="rotation"
        :word="(option) => say(`rotation.${option}`)"
        @choose="(option) => (rotation = option)"
      />
    </label>
    <p v-if="wantsRotation" class="hint">{{ say('rotation.effect', { k }) }}</p>

    <StepList />
  </SideSection>
</template>

<style scoped>
.features {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding-right: 5px;
}

.features svg {
  color: var(--muted);
  font-size: 11px;
}
</style>
