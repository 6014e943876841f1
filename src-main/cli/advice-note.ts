import type { Advice } from '#shared/diagnose/advice/adviser';
import { shellText } from '#shared/protocol/command-text';
import { flagsOfPreparation } from '#shared/protocol/flags-of-preparation';
import { listFlag } from '#shared/protocol/parts/flag';
import { infoNote, type Note } from '#shared/table/note';

/** The advice, and the flags that do what its button does in the window. */
export function adviceAsNote({ code, params, change, labels }: Advice): Note {
  const flags = shellText(
    [...listFlag('--exclude', labels), ...flagsOfPreparation(change)],
    'posix',
  );
  return infoNote('advice', { advice: [{ key: `advice.${code}`, params }], flags });
}
