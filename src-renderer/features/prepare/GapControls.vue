<script setup lang="ts">
import { computed } from 'vue';
import { say } from '#shared/messages/say';
import { sumOf } from '#shared/numeric/matrix';
import { MISSING_POLICIES } from '#shared/prepare/preparation';
import { DEFAULT_IMPUTE_K } from '#shared/prepare/steps/impute';
import { useComplaint } from '#renderer/session/use-complaint';
import { useFitSession } from '#renderer/session/use-session';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';
import SideSection from '#renderer/ui/panels/SideSection.vue';
import { parseCount } from '#renderer/ui/typing/typed';
import TypedField from '#renderer/ui/typing/TypedField.vue';
import { usePreparing } from './use-preparing';

const { changePreparation, featureCount, preparation, roles } = useFitSession().fit;
const { table } = useFitSession().reading;

const { gaps } = usePreparing();

/** A column's summary does not count the gaps among words, so those of categories come with the fit. */
const counts = computed(() => {
  const ofFit = new Map(gaps.value?.value.columns.map(({ column, gaps }) => [column, gaps]));
  const each = (table.value?.columns ?? []).map(({ name, missing }, column) => {
    if (preparation.value.categories?.includes(name)) return ofFit.get(column) ?? 0;
    return roles.value[column] === 'feature' ? missing : 0;
  });
  return { gaps: sumOf(each), columns: each.filter(Boolean).length };
});

const complaint = useComplaint();

function commitK(typed: string) {
  const most = Math.max(featureCount.value - 1, 1);
  const imputeK = parseCount(typed, 1, most);
  const name = say('prepare.gaps.k');
  complaint.value = imputeK === null ? say('typing.notACount', { name, most }) : '';
  if (imputeK !== null) changePreparation({ imputeK });
}
</script>

<template>
  <SideSection :title="say('prepare.gaps')">
    <p>{{ say('prepare.gaps.count', counts) }}</p>
    <label class="setting" :title="say(`side.missing.${preparation.missing}.hint`)">
      {{ say('side.missing') }}
      <ChoiceField
        :options="MISSING_POLICIES"
        :value="preparation.missing"
        :word="(missing) => say(`side.missing.${missing}`)"
        @choose="(missing) => changePreparation({ missing })"
      />
    </label>
    <label v-if="preparation.missing === 'pca'" class="setting" :title="say('prepare.gaps.k.hint')">
      {{ say('prepare.gaps.k') }}
      <TypedField
        inputmode="numeric"
        :value="preparation.imputeK ?? DEFAULT_IMPUTE_K"
        @commit="commitK"
      />
    </label>
    <p v-if="complaint" class="complaint" role="alert">{{ complaint }}</p>
  </SideSection>
</template>
