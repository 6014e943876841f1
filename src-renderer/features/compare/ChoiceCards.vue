<script setup lang="ts">
import { computed } from 'vue';
import { formatBytes, formatRoughShare } from '#shared/charts/compare/format';
import { neighboursCaption } from '#shared/charts/compare/neighbours-caption';
import { percentKept, percentLost } from '#shared/decompose/percent';
import { FEWEST_ROWS_FOR_NEIGHBOURS } from '#shared/diagnose/compare/neighbours';
import { sayProblem } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import { extraNames, marksOf } from '#shared/output/extra-names';
import { exportSize } from '#shared/output/sizes';
import type { Result } from '#renderer/session/result';
import { useAnswer, useSession } from '#renderer/session/use-session';
import { PENDING } from './losses/use-losses';
import PinColumns from './pins/PinColumns.vue';
import { usePins } from './pins/pins';

type Measure = ['variance' | 'error' | 'heldOut' | 'neighbours', string];

const LONGEST_LARGE_VALUE = 7;

const { result } = defineProps<{ result: Result }>();
const { diagnostics: exportsDiagnostics } = useSession().choices;
const { aboutPins, pinnedKs } = usePins();

const { reply: labelBytes } = useAnswer('labelBytes', () => ({}));
const { reply: neighbours, problem } = useAnswer('neighboursKept', aboutPins);

function measuresAt(k: number): Measure[] {
  const { spectrum, heldOut } = result.analysis;
  const kept = neighbours.value?.shares[k];
  const measures: Measure[] = [
    ['variance', percentKept(spectrum.cumulative[k - 1])],
    ['error', percentLost(spectrum.errorRatios[k - 1])],
  ];
  if (heldOut) measures.push(['heldOut', percentLost(heldOut.errorRatios[k - 1])]);
  measures.push([
    'neighbours',
    kept === undefined ? PENDING : kept === null ? '–' : formatRoughShare(kept),
  ]);
  return measures;
}

function sizeAt(k: number): string[] {
  const { labels, features, withheld, rowsUsed, heldOut } = result.analysis;
  const scored = rowsUsed + (heldOut?.rows ?? 0) + withheld.leftOut;
  const { columns, bytes } = exportSize({ rows: result.table.rows, scored }, k, {
    labels: labels.length,
    labelBytes: labelBytes.value ?? 0,
    extras: extraNames(marksOf(withheld), exportsDiagnostics.value),
  });
  const size = labelBytes.value === undefined ? PENDING : formatBytes(bytes);
  return [
    say('compare.size.width', { share: formatRoughShare(k / features.length) }),
    say('compare.size.file', { columns, size }),
  ];
}

/** Only where the neighbours were not measured over all the rows. */
const note = computed(() => {
  const total = result.analysis.rowsUsed;
  if (problem.value) return sayProblem(problem.value);
  const searched = neighbours.value?.searched ?? total;
  const isWhole = searched === total && total >= FEWEST_ROWS_FOR_NEIGHBOURS;
  return isWhole ? '' : neighboursCaption(searched, total);
});

/** A share such as >99.9999% takes smaller type, and then so do all, to stay level. */
const hasLongValues = computed(() =>
  pinnedKs.value.flatMap(measuresAt).some(([, value]) => value.length > LONGEST_LARGE_VALUE),
);
</script>

<template>
  <div>
    <PinColumns v-slot="{ pin, column }">
      <div class="choice">
        <dl :class="{ pairs: result.analysis.heldOut, long: hasLongValues }">
          <div
            v-for="[name, value] in measuresAt(pin.k)"
            :key="name"
            :title="say(`compare.${name}.hint`)"
            :tabindex="column === 0 ? 0 : undefined"
          >
            <dt class="hint">{{ say(`compare.${name}`) }}</dt>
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
  flex: 1;
  padding: 5px 14px;
}

dl {
  display: flex;
  gap: 0 8px;
  justify-content: space-between;
  max-width: 360px;
}

dl > div {
  display: flex;
  flex-direction: column-reverse;
}

dt {
  line-height: 16px;
  text-decoration: underline dotted var(--faint);
  text-underline-offset: 3px;
}

dd {
  font-size: 18px;
  font-weight: 600;
  line-height: 1.2;
}

.long dd {
  font-size: 14px;
}

/* Four measures: what is kept on the left, and the two errors on the right. */
.pairs {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 4px 8px;
}

.pairs > :nth-child(3) {
  grid-area: 2 / 2;
}

.pairs > :nth-child(4) {
  grid-area: 2 / 1;
}

.size {
  display: flex;
  flex-wrap: wrap;
  gap: 0 8px;
  justify-content: space-between;
  max-width: 360px;
  margin-top: 3px;
  font-size: 11px;
}

.note {
  margin: 0 14px 4px;
}

@container cell (width < 250px) {
  dl,
  .pairs {
    display: flex;
    flex-direction: column;
    gap: 0;
  }

  dl > div {
    flex-direction: row;
    align-items: baseline;
    justify-content: space-between;
  }

  dd {
    font-size: 15px;
  }

  .long dd {
    font-size: 13px;
  }

  .size {
    flex-direction: column;
  }
}
</style>
