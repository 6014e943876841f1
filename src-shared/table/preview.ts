import type { DecimalMark, Delimiter } from './settings';

/** How a file was read, guesses included. What does not apply to its form is absent. */
export interface SourcePreview {
  form: 'text' | 'workbook' | 'parquet';
  /** The first lines as they stand in the file, cut short where they are long. */
  rawLines: string[];
  encoding?: string;
  delimiter?: Delimiter;
  decimal?: DecimalMark;
  /** From 1; 0 means that there is no header. */
  headerRow?: number;
  footerRows?: number;
  sheets?: string[];
  sheet?: string;
  transpose: boolean;
}
