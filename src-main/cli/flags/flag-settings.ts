// Lays the flags that were typed over the settings of a project, or over the defaults.
import type { Setup } from '#shared/protocol/setup';
import { shapeKeyOf } from '#shared/table/reshape/reshaping';
import type { Role } from '#shared/table/settings';
import { DEFAULT_DIGITS } from '#shared/table/write/write-csv';
import { csvFor } from '#engine/export/export-rows';
import type { FitFlags, OutputFlags } from './flags-by-command';
import { given } from './option';
import { preparationWith } from './pipeline-flags';
import { readingOf } from './reading-flags';

/** All but the roles, the hold-out and the aim, whose columns can be found only in the table. */
export function setupWith(setup: Setup, flags: FitFlags): Setup {
  const reading = { ...setup.reading, ...readingOf(flags) };
  return {
    ...setup,
    ...given(flags, 'seed', 'scores', 'confidence', 'diagnostics'),
    ...given(flags, 'composite', 'keepFeatures', 'cutOff'),
    rotation: flags.rotate ?? setup.rotation,
    reading,
    roles:
      shapeKeyOf(reading) === shapeKeyOf(setup.reading) ? setup.roles : new Map<string, Role>(),
    preparation: preparationWith(setup.preparation, flags),
  };
}

/** Null where the output's name calls for another form. */
export const csvOf = (flags: OutputFlags) => csvFor(flags.output, csvFormatBy(flags));

export function csvFormatBy({ csvStyle = 'plain', digits, rawText = false }: OutputFlags) {
  return { style: csvStyle, digits: digits ?? DEFAULT_DIGITS, rawText };
}
