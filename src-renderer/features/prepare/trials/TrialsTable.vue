<script setup lang="ts">
import { computed } from 'vue';
import { formatCount } from '#shared/charts/format';
import { fitOtherRows } from '#shared/charts/prepare/trial-figures';
import { chooseK } from '#shared/decompose/spectrum';
import type { Trial } from '#shared/diagnose/compare/trial';
import { curveIn, type OutcomeCurve } from '#shared/diagnose/outcome/outcome-curve';
import { formatScoreFinely, sayReason } from '#shared/diagnose/outcome/outcome-text';
import { sayProblem } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import { useFitSession } from '#renderer/session/use-session';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';
import { usePreparing } from '../use-preparing';
import { useTrials, type Tried } from './use-trials';

const { variance } = defineProps<{ variance: number }>();
const { analyse } = useFitSession().fit;
const { k } = useFitSession().components;
const { selected } = usePreparing();
const { trials, isStopped, unpin } = useTrials();

interface Column {
  heading: string;
  hint?: string;
  cell: (trial: Trial) => string;
}

function outcomeColumns({ kind }: OutcomeCurve): Column[] {
  const score = say(`compare.outcome.${kind}`);
  const format = (value: number) => formatScoreFinely(kind, value);
  const ofCurve = (text: (curve: OutcomeCurve) => string | false) => (trial: Trial) => {
    const curve = curveIn(trial.outcome);
    return (curve && text(curve)) || '–';
  };
  return [
    {
      heading: say('trials.scoreAt', { score, k: k.value }),
      cell: ofCurve(({ scores }) => k.value <= scores.length && format(scores[k.value - 1])),
    },
    {
      heading: say('trials.enough'),
      hint: say('trials.enough.hint'),
      cell: ofCurve(({ enoughK }) => formatCount(enoughK)),
    },
    {
      heading: say('trials.scoreThere', { score }),
      hint: say('trials.scoreThere.hint'),
      cell: ofCurve(({ scores, standardErrors, enoughK }) =>
        [scores, standardErrors].map((values) => format(values[enoughK - 1])).join(' ± '),
      ),
    },
  ];
}

const columns = computed<Column[]>(() => {
  const done = trials.value.flatMap(({ tried }) => (tried?.ok ? tried.value : []));
  const curve = done.map(({ outcome }) => curveIn(outcome)).find(Boolean);
  const rows: Column = { heading: say('prepare.rows'), cell: ({ rows }) => formatCount(rows) };
  return [
    ...(fitOtherRows(done) ? [rows] : []),
    {
      heading: say('trials.kFor', { share: variance }),
      cell: ({ spectrum }) => formatCount(chooseK(spectrum, { variance })),
    },
    ...(curve ? outcomeColumns(curve) : []),
  ];
});

function whyUnscored({ tried }: Tried): string | null {
  const outcome = tried?.ok && tried.value.outcome;
  return outcome && 'reason' in outcome ? sayReason(outcome.reason) : null;
}

function adopt({ preparation, isInUse }: Tried) {
  if (isInUse) return;
  selected.value = null;
  analyse({ preparation });
}
</script>

<template>
  <table :aria-label="say('trials.title')">
    <thead>
      <tr>
        <th>{{ say('trials.preparation') }}</th>
        <th v-for="{ heading, hint } in columns" :key="heading" :title="hint">{{ heading }}</th>
        <td colspan="2" />
      </tr>
    </thead>
    <tbody>
      <tr v-for="each in trials" :key="each.letter">
        <th scope="row">
          <b :style="{ color: `var(--${each.colour})` }">{{ each.letter }}</b>
          {{ each.name }}
          <p v-if="whyUnscored(each)" class="complaint">{{ whyUnscored(each) }}</p>
        </th>
        <template v-if="each.tried?.ok">
          <td v-for="{ heading, cell } in columns" :key="heading">{{ cell(each.tried.value) }}</td>
        </template>
        <td v-else-if="each.tried" :colspan="columns.length" class="complaint">
          {{ sayProblem(each.tried.problem) }}
        </td>
        <td v-else :colspan="columns.length" class="hint">
          {{ say(`rules.short.${isStopped ? 'stopped' : 'working'}`) }}
        </td>
        <td class="use">
          <button
            :class="each.isInUse ? 'in-use' : 'link'"
            :aria-label="
              each.isInUse ? undefined : say('trials.use.named', { letter: each.letter })
            "
            :aria-disabled="each.isInUse"
            @click="adopt(each)"
          >
            {{ say(each.isInUse ? 'trials.inUse' : 'trials.use') }}
          </button>
        </td>
        <td class="unpin">
          <button
            v-if="each.slot !== null"
            class="icon-button"
            :aria-label="say('trials.unpin', { letter: each.letter })"
            :title="say('trials.unpin', { letter: each.letter })"
            @click="unpin(each.slot)"
          >
            <AppIcon name="close" />
          </button>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-spacing: 0;
  font-variant-numeric: tabular-nums;
}

th,
td {
  padding: 3px 0 3px min(22px, 1.8cqw);
  border-bottom: 1px solid var(--gridline);
  text-align: right;
}

td:not(.complaint) {
  white-space: nowrap;
}

td.complaint {
  text-align: left;
  overflow-wrap: anywhere;
}

.use {
  width: 64px;
}

thead {
  font-size: 12px;
  word-break: keep-all;
}

tr > :first-child {
  width: 42%;
  padding-left: 0;
  text-align: left;
  overflow-wrap: anywhere;
}

tbody th {
  font-weight: 400;
}

b {
  margin-right: 4px;
}

.in-use {
  color: var(--muted);
  cursor: default;
}

.unpin {
  width: 26px;
  padding: 0 0 0 6px;
}
</style>
