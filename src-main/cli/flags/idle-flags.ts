import { warningNote, type Note } from '#shared/table/note';
import type { SourcePreview } from '#shared/table/preview';
import type { FitFlags, OutputFlags, TableFlags } from './flags-by-command';

type Flags = Partial<FitFlags & OutputFlags>;

/** The flags that do nothing unless a call has this. */
const FLAGS_BY_NEED = {
  text: { delimiter: '--delimiter', encoding: '--encoding' },
  layout: {
    decimal: '--decimal',
    headerRow: '--header-row',
    header: '--no-header',
    footerRows: '--footer-rows',
  },
  csv: { digits: '--digits', csvStyle: '--csv-style', rawText: '--raw-text' },
  diagnostics: { confidence: '--confidence' },
  model: { scores: '--scores' },
  scoresTable: { scores: '--scores', diagnostics: '--diagnostics' },
  rotatedTable: { rotate: '--rotate' },
  limitsTable: { confidence: '--confidence' },
} satisfies Record<string, Partial<Record<keyof Flags, string>>>;

type Need = keyof typeof FLAGS_BY_NEED;

/** Warnings of the flags that were typed, though the call lacks what they act on. */
export function idleFlagNotes(flags: Flags, has: Partial<Record<Need, boolean>>): Note[] {
  return Object.entries(FLAGS_BY_NEED).flatMap(([need, spellings]): Note[] => {
    const idle = Object.entries(spellings)
      .filter(([name]) => has[need as Need] === false && flags[name as keyof Flags] !== undefined)
      .map(([, spelling]) => spelling);
    const params = { flags: idle, count: idle.length, need };
    return idle.length > 0 ? [warningNote('idleFlags', params)] : [];
  });
}

export const idleReadingNotes = (flags: TableFlags, { form, hasSchema }: SourcePreview): Note[] =>
  idleFlagNotes(flags, { text: form === 'text', layout: !hasSchema });
