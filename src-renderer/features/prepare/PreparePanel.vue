<script setup lang="ts">
import { computed } from 'vue';
import { sayPreparation } from '#shared/charts/prepare/preparation-text';
import { say } from '#shared/messages/say';
import { DIVISORS, SCALINGS } from '#shared/prepare/preparation';
import ConditionList from '#renderer/parts/columns/ConditionList.vue';
import { useFitSession } from '#renderer/session/use-session';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';
import FoldingPanel from '#renderer/ui/panels/FoldingPanel.vue';
import SideSection from '#renderer/ui/panels/SideSection.vue';
import CategoryControls from './CategoryControls.vue';
import GapControls from './GapControls.vue';
import HoldoutControls from './HoldoutControls.vue';
import StartFrom from './StartFrom.vue';
import StepList from './StepList.vue';
import { usePreparing } from './use-preparing';

const { changePreparation, lastResult, preparation } = useFitSession().fit;
const { table } = useFitSession().reading;
const { selected } = usePreparing();

const rows = computed(() => {
  const all = table.value?.rows ?? 0;
  return say('prepare.rows.used', { all, used: lastResult.value?.analysis.rowsUsed ?? all });
});
</script>

<template>
  <FoldingPanel :name="say('side.name')" :warnings="0">
    <template #bar>
      <p class="brief one-line">{{ sayPreparation(preparation) }}</p>
    </template>
    <template v-if="table">
      <StartFrom />
      <SideSection :title="say('prepare.rows')">
        <p>{{ rows }}</p>
        <ConditionList
          :columns="table.columns"
          :model-value="preparation.where ?? []"
          @update:model-value="changePreparation({ where: $event.length > 0 ? $event : undefined })"
        />
        <HoldoutControls />
      </SideSection>
      <GapControls />
      <StepList />
      <CategoryControls :table="table" />
      <SideSection :title="say('prepare.then')" @focusin="selected = 'scaling'">
        <label class="setting" :title="say(`side.scale.${preparation.scale}.hint`)">
          {{ say('side.scale') }}
          <ChoiceField
            :options="SCALINGS"
            :value="preparation.scale"
            :word="(scale) => say(`side.scale.${scale}`)"
            @choose="(scale) => changePreparation({ scale })"
          />
        </label>
        <details>
          <summary class="hint">
            {{ say('prepare.divisor', { divisor: say(`side.divisor.${preparation.divisor}`) }) }}
          </summary>
          <label class="setting" :title="say(`side.divisor.${preparation.divisor}.hint`)">
            {{ say('side.divisor') }}
            <ChoiceField
              :options="DIVISORS"
              :value="preparation.divisor"
              :word="(divisor) => say(`side.divisor.${divisor}`)"
              @choose="(divisor) => changePreparation({ divisor })"
            />
          </label>
        </details>
      </SideSection>
    </template>
  </FoldingPanel>
</template>

<style scoped>
.brief {
  flex: 1;
}

summary {
  margin-bottom: 4px;
  cursor: pointer;
}

@media (width >= 1000px) {
  .brief {
    display: none;
  }
}
</style>
