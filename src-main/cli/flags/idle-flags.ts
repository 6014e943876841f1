import { warningNote, type Note } from '#shared/table/note';
import type { SourcePreview } from '#shared/table/preview';
import type { FitFlags, OutputFlags, TableFlags } from './flags-by-command';

type Flags = Partial<FitFlags & OutputFlags>;

/** The flags that do nothing unless a call has this. */
const FLAGS_BY_NEED = {
  text: { delimiter: '--delimiter', encoding: '--encoding', quotes: '--no-quotes' },
  layout: {
    decimal: '--decimal',
    headerRow: '--header-row',
    header: '--no-header',
    firstRow: '--first-row',
    lastRow: '--last-row',
    keepRepeatedHeaders: '--keep-repeated-headers',
    footerRows: '--footer-rows',
  },
  csv: { digits: '--digits', csvStyle: '--csv-style', rawText: '--raw-text' },
  diagnostics: { confidence: '--confidence' },
  model: { scores: '--scores' },
  scoresTable: {
    scores: '--scores',
    diagnostics: '--diagnostics',
    keepFeatures: '--keep-features',
  },
  compositeTable: { composite: '--composite' },
  cutTable: { cutOff: '--cut-off' },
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

export function idleReadingNotes(flags: TableFlags, preview: SourcePreview): Note[] {
  // The texts within an SPSS, Stata or ARFF file have an encoding too.
  const typed = preview.encoding ? { ...flags, encoding: undefined } : flags;
  return idleFlagNotes(typed, { text: preview.form === 'text', layout: !preview.hasSchema });
}
