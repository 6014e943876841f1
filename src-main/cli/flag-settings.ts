// Lays the flags that were typed over the settings of a project, or over the defaults.
import { LOG_FIRST, type StepChoice } from '#shared/prepare/step-choice';
import type { Setup } from '#shared/protocol/setup';
import type { ReadingOptions } from '#shared/table/settings';
import { DEFAULT_DIGITS } from '#shared/table/write/write-csv';
import { csvFor } from '#engine/export/export-rows';
import type { FitFlags, OutputFlags, TableFlags } from './flags';

/** Those of these entries that have a value. */
function given<Values, Name extends keyof Values>(values: Values, ...names: Name[]) {
  const entries = names
    .map((name) => [name, values[name]])
    .filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Partial<Pick<Values, Name>>;
}

export const readingOf = (flags: TableFlags): ReadingOptions => ({
  ...given(flags, 'delimiter', 'decimal', 'encoding', 'headerRow', 'footerRows'),
  ...given(flags, 'sheet', 'transpose'),
  ...(flags.header === false && { headerRow: 0 }),
  ...(flags.na && { missingMarkers: flags.na }),
});

/** All but the roles and the hold-out, whose columns can be found only in the table. */
export function setupWith(setup: Setup, flags: FitFlags): Setup {
  const { k, variance } = flags;
  return {
    ...setup,
    ...given(flags, 'seed', 'scores', 'confidence', 'diagnostics'),
    rotation: flags.rotate ?? setup.rotation,
    reading: { ...setup.reading, ...readingOf(flags) },
    preparation: {
      ...setup.preparation,
      ...given(flags, 'scale', 'divisor', 'missing'),
      steps: stepsWith(setup.preparation.steps, flags),
    },
    keep: k ? { k: Math.max(...k) } : variance ? { variance } : setup.keep,
  };
}

/** Each of the two flags stands in for its own part of a project's list. */
function stepsWith(saved: StepChoice[], { log, step }: FitFlags): StepChoice[] {
  const first = log ? [LOG_FIRST] : saved.filter((each) => each.beforeFilling);
  return [...first, ...(step ?? saved.filter((each) => !each.beforeFilling))];
}

/** Null where the output's name calls for another form. */
export const csvOf = (flags: OutputFlags) => csvFor(flags.output, csvFormatBy(flags));

export function csvFormatBy({ csvStyle = 'plain', digits, rawText = false }: OutputFlags) {
  return { style: csvStyle, digits: digits ?? DEFAULT_DIGITS, rawText };
}
