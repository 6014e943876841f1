import type { Spectrum } from '#shared/decompose/spectrum';
import type { OutcomeAnswer } from '#shared/diagnose/outcome/outcome-curve';

/** What one preparation makes of the table. */
export interface Trial {
  spectrum: Spectrum;
  /** How many it fits. */
  rows: number;
  /** The same for two trials of a table only if they fit the very same rows. */
  rowsKey: string;
  outcome: OutcomeAnswer | null;
}
