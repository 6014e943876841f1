<script setup lang="ts">
import { computed } from 'vue';
import { formatBytes, formatRoughShare } from '#shared/charts/compare/format';
import { neighboursCaption } from '#shared/charts/compare/neighbours-caption';
import { percentKept, percentLost } from '#shared/decompose/percent';
import { FEWEST_ROWS_FOR_NEIGHBOURS } from '#shared/diagnose/compare/neighbours';
import { rowsToSplit } from '#shared/diagnose/compare/stability';
import type { OutcomeCurve } from '#shared/diagnose/outcome/outcome-curve';
import { formatScore } from '#shared/diagnose/outcome/outcome-text';
import { sayProblem } from '#shared/messages/problem';
import { joinSentences, say } from '#shared/messages/say';
import { extraNames, marksOf } from '#shared/output/extra-names';
import { exportSize } from '#shared/output/sizes';
import type { Result } from '#renderer/session/result';
import { useAnswer, useFitSession, useSession } from '#renderer/session/use-session';
import { PENDING } from './losses/use-losses';
import PinColumns from './pins/PinColumns.vue';
import { usePins } from './pins/pins';

const { result } = defineProps<{ result: Result }>();
const { reduction } = useSession().components;
const { aboutPins } = usePins();

const { reply: labelBytes } = useAnswer('labelBytes', () => ({}));
const { reply: neighbours, problem } = useAnswer('neighboursKept', aboutPins);

const { reply: stability, problem: stabilityProblem } = useAnswer('stability', aboutPins);
const { outcome } = useFitSession().aims;

const shape = computed(() => ({
  rows: result.analysis.rowsUsed,
  features: result.analysis.features.length,
}));

/** A value is undefined while it is being measured, and null where there is none. */
function measure(
  kind: 'variance' | 'error' | 'heldOut' | 'neighbours' | 'stability' | OutcomeCurve['kind'],
  value: number | null | undefined,
  format: (value: number) => string,
) {
  return {
    name: say(`compare.${kind}`),
    hint: say(`compare.${kind}.hint`, { column: outcome.value?.column ?? '' }),
    value: value === undefined ? PENDING : value === null ? '–' : format(value),
  };
}

function measuresAt(k: number) {
  const [{ spectrum, heldOut }, curve] = [result.analysis, outcome.value];
  return [
    measure('variance', spectrum.cumulative[k - 1], percentKept),
    measure('error', spectrum.errorRatios[k - 1], percentLost),
    measure('neighbours', neighbours.value?.shares[k], formatRoughShare),
    measure('stability', stability.value?.[k], (cosine) => cosine.toFixed(2)),
    curve &&
      measure(curve.kind, curve.scores.at(k - 1) ?? null, (at) => formatScore(curve.kind, at)),
    heldOut && measure('heldOut', heldOut.errorRatios[k - 1], percentLost),
  ].filter((each) => each !== null);
}

function sizeAt(k: number): string[] {
  const { labels, features, withheld, rowsUsed, heldOut } = result.analysis;
  const scored = rowsUsed + (heldOut?.rows ?? 0) + withheld.leftOut;
  const originals = reduction.value.keepFeatures ? result.analysis.inputs.length : 0;
  const { columns, bytes } = exportSize({ rows: result.table.rows, scored }, originals + k, {
    labels: labels.length,
    labelBytes: labelBytes.value ?? 0,
    extras: extraNames(marksOf(withheld), reduction.value),
  });
  const size = labelBytes.value === undefined ? PENDING : formatBytes(bytes);
  return [
    say('compare.size.width', { share: formatRoughShare(k / features.length) }),
    say('compare.size.file', { columns, size }),
  ];
}

/** Only where a measure was not taken over all the rows. */
const note = computed(() => {
  const total = result.analysis.rowsUsed;
  const failure = problem.value ?? stabilityProblem.value;
  if (failure) return sayProblem(failure);
  const [searched, split] = [neighbours.value?.searched ?? total, rowsToSplit(shape.value)];
  return joinSentences([
    total < FEWEST_ROWS_FOR_NEIGHBOURS && neighboursCaption(searched, total),
    searched < total && say('compare.neighbours.sample', { count: searched, total }),
    split < total && say('compare.stability.sampled', { count: split, total }),
  ]);
});
</script>

<template>
  <div>
    <PinColumns v-slot="{ pin, column }">
      <div class="choice">
        <dl>
          <div
            v-for="{ name, hint, value } in measuresAt(pin.k)"
            :key="name"
            :title="hint"
            :tabindex="column === 0 ? 0 : undefined"
          >
            <dt class="hint">{{ name }}</dt>
            <dd>{{ value }}</dd>
          </div>
        </dl>
        <p class="size hint" :title="say('compare.size.hint')">
          <span v-for="(part, at) in sizeAt(pin.k)" :key="at">{{ part }}</span>
        </p>
      </div>
    </PinColumns>
    <p v-if="note" class="note hint">{{ note }}</p>
  </div>
</template>

<style scoped>
.choice {
  max-width: 390px;
  padding: 4px 14px 5px;
}

dl {
  display: grid;
  grid-template-columns: auto auto;
  gap: 0 16px;
}

dl > div,
.size {
  display: flex;
  gap: 0 6px;
  align-items: baseline;
  justify-content: space-between;
}

dt {
  text-decoration: underline dotted var(--faint);
  text-underline-offset: 3px;
}

dd {
  font-size: 14px;
  font-weight: 600;
}

.size {
  flex-wrap: wrap;
  margin-top: 2px;
  font-size: 11px;
}

.note {
  margin: 0 14px 4px;
  font-size: 11px;
}

@container cell (width < 250px) {
  dl {
    grid-template-columns: auto;
    line-height: 17px;
  }

  dd {
    font-size: 13px;
  }
}

@container cell (width < 200px) {
  .size {
    flex-direction: column;
  }
}
</style>
