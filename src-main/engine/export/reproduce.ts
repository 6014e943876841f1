import { commandText, survivesShell, type Shell } from '#shared/protocol/command-text';
import { flagsOf } from '#shared/protocol/flags-of';
import type { Named } from '#shared/protocol/roles-by-name';
import type { Setup } from '#shared/protocol/setup';
import type { CsvStyle } from '#shared/table/settings';
import { exportName } from './export-name';

export const SHELL: Shell = process.platform === 'win32' ? 'powershell' : 'posix';

export interface Target {
  k: number;
  output: string;
  style: CsvStyle;
}

export const reducedTarget = (inputName: string, k: number, style: CsvStyle): Target => ({
  k,
  output: exportName(inputName, `-reduced-k${k}.csv`),
  style,
});

const lineOf = (file: string, flags: string[], { output, style }: Target) =>
  commandText(
    ['reduce', file, ...flags, ...(style === 'plain' ? [] : ['--csv-style', style]), '-o', output],
    SHELL,
  );

/** The `scree` line that writes the reduced table of a file. Null where only a project can say it. */
export function commandByFlags(
  file: string | null,
  setup: Setup,
  columns: Named[],
  target: Target,
): string | null {
  // A k that was chosen may since have been lowered to the rank.
  const flags = flagsOf('k' in setup.keep ? { ...setup, keep: { k: target.k } } : setup, columns);
  return file !== null && flags && survivesShell(flags, SHELL) ? lineOf(file, flags, target) : null;
}

export const commandByProject = (project: string, target: Target): string =>
  lineOf(project, [], target);
