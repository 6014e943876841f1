// Lays the flags that were typed over the settings of a project, or over the defaults.
import { LOG_FIRST, type StepChoice } from '#shared/prepare/step-choice';
import type { Setup } from '#shared/protocol/setup';
import type { ReadingOptions } from '#shared/table/settings';
import { DEFAULT_DIGITS, type CsvFormat } from '#shared/table/write/write-csv';
import { csvFor } from '#engine/export/export-rows';
import type { FitFlags, OutputFlags, TableFlags } from './flags';

const given = <Values extends object>(values: Values) =>
  Object.fromEntries(
    Object.entries(values).filter(([, value]) => value !== undefined),
  ) as Partial<Values>;

export function readingOf(flags: TableFlags): ReadingOptions {
  const { delimiter, decimal, encoding, footerRows, sheet, transpose, na: missingMarkers } = flags;
  const headerRow = flags.header === false ? 0 : flags.headerRow;
  return given({
    delimiter,
    decimal,
    encoding,
    headerRow,
    footerRows,
    sheet,
    transpose,
    missingMarkers,
  });
}

/** All but the roles and the hold-out, whose columns can be found only in the table. */
export function setupWith(setup: Setup, flags: FitFlags): Setup {
  const {
    scale,
    divisor,
    missing,
    seed,
    scores,
    rotate: rotation,
    confidence,
    diagnostics,
  } = flags;
  const { k, variance } = flags;
  return {
    ...setup,
    ...given({ seed, scores, rotation, confidence, diagnostics }),
    reading: { ...setup.reading, ...readingOf(flags) },
    preparation: {
      ...setup.preparation,
      ...given({ scale, divisor, missing }),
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

export function csvFormatBy({
  csvStyle = 'plain',
  digits = DEFAULT_DIGITS,
  rawText = false,
}: OutputFlags): CsvFormat {
  return { style: csvStyle, digits, rawText };
}
