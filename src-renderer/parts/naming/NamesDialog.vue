<script setup lang="ts">
import { computed, ref } from 'vue';
import { formatShare } from '#shared/charts/format';
import { componentName } from '#shared/decompose/component-name';
import { LONGEST_NAME, tidyName } from '#shared/decompose/naming';
import { firstComponents } from '#shared/decompose/project';
import { sayProblem } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import { nameFault } from '#shared/output/name-fault';
import { useAnswer, useFitSession } from '#renderer/session/use-session';
import ModalDialog from '#renderer/ui/panels/ModalDialog.vue';
import TypedField from '#renderer/ui/typing/TypedField.vue';
import { noteRefusal } from '#renderer/ui/typing/typing';

/** Nobody tells more components than this apart by name. */
const MOST_LISTED = 50;
const ENDS = ['positive', 'negative'] as const;

const { featureShape } = useFitSession();
const { changeNaming, k, titles, turning } = useFitSession().components;

const { answered, problem } = useAnswer('componentEnds', () => ({
  ...{ k: k.value, ...turning.value, kind: 'loadings' as const },
  components: firstComponents(Math.min(k.value, MOST_LISTED)),
  isSeries: featureShape.value.kind === 'series',
}));

const refusal = ref('');
const complaint = computed(() => refusal.value || (problem.value && sayProblem(problem.value)));

function rename(component: number, typed: string) {
  const name = tidyName(typed, component);
  const others = titles.value.componentNames.filter((_, at) => at !== component);
  const fault = nameFault(name, others);
  refusal.value = fault ? say(`naming.fault.${fault}`, { name, most: LONGEST_NAME }) : '';
  if (fault) noteRefusal(refusal.value);
  else void changeNaming(component, { name });
}

const listed = (names: string[]) =>
  names.length > 0 ? say('meaning.ends.names', { names }) : say('meaning.ends.none');
</script>

<template>
  <ModalDialog class="naming" :title="say('naming.title')">
    <p class="hint">{{ say('naming.about') }}</p>
    <div class="scroller">
      <table>
        <thead>
          <tr>
            <th colspan="2">{{ say('meaning.componentAxis') }}</th>
            <th>{{ say('meaning.ends.name') }}</th>
            <th>{{ say('naming.flip') }}</th>
            <th v-for="end in ENDS" :key="end">{{ say(`meaning.ends.${end}`) }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ share, ...ends }, at) in answered?.value" :key="at">
            <th scope="row">{{ componentName(at) }}</th>
            <td class="hint">{{ formatShare(share) }}</td>
            <td>
              <TypedField
                :value="titles.componentNames.at(at) ?? ''"
                :placeholder="componentName(at)"
                :aria-label="say('naming.nameOf', { place: componentName(at) })"
                @commit="rename(at, $event)"
              />
            </td>
            <td>
              <input
                type="checkbox"
                :checked="titles.flips.includes(at)"
                :aria-label="say('naming.flipOf', { place: componentName(at) })"
                @change="
                  changeNaming(at, { isFlipped: ($event.target as HTMLInputElement).checked })
                "
              />
            </td>
            <td v-for="end in ENDS" :key="end" class="ends">{{ listed(ends[end]) }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-if="k > MOST_LISTED" class="hint">{{ say('naming.first', { count: MOST_LISTED, k }) }}</p>
    <p v-if="complaint" class="complaint" role="alert">{{ complaint }}</p>
  </ModalDialog>
</template>

<style scoped>
.naming {
  width: min(860px, 92vw);
}

.scroller {
  max-height: 62vh;
  overflow-y: auto;
}

table {
  width: 100%;
  border-collapse: collapse;
}

th,
td {
  padding: 5px 14px 5px 0;
  text-align: left;
}

th {
  font-weight: 600;
  white-space: nowrap;
}

tbody tr {
  border-top: 1px solid var(--line);
}

.field {
  width: 190px;
}

input {
  vertical-align: middle;
}

.ends {
  width: 50%;
  overflow-wrap: anywhere;
}
</style>
