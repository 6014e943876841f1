import type { Advice } from '#shared/diagnose/advice/adviser';
import { shellText } from '#shared/protocol/command-text';
import { flagsOfPreparation } from '#shared/protocol/flags-of-preparation';
import { infoNote, type Note } from '#shared/table/note';

/** The advice, and the flags that do what its button does in the window. */
export function adviceAsNote({ code, params, change }: Advice): Note {
  const flags = shellText(flagsOfPreparation(change), 'posix');
  return infoNote('advice', { advice: [{ key: `advice.${code}`, params }], flags });
}
