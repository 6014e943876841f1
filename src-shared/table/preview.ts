import type { Reshaping } from './reshape/reshaping';
import type { DecimalMark, Delimiter } from './settings';

/** How a file was read, guesses included. What does not apply to its form is absent. */
export interface SourcePreview {
  form: 'text' | 'workbook' | 'parquet' | 'spss' | 'stata' | 'numpy' | 'arff';
  /** The file names its columns and holds no prose, so its layout is neither guessed nor chosen. */
  hasSchema?: boolean;
  /** The first lines as they stand in the file, cut short where they are long. */
  rawLines: string[];
  /** Lines further down, by their numbers: the last ones, and those around a chosen row. */
  laterLines?: [number, string][];
  encoding?: string;
  delimiter?: Delimiter;
  decimal?: DecimalMark;
  /** From 1; 0 means that there is no header. */
  headerRow?: number;
  /** The first and the last line of data. */
  firstRow?: number;
  lastRow?: number;
  footerRows?: number;
  /** Whether a row of bare separators was read as a row of gaps. */
  keepsEmptyRows?: boolean;
  /** Those of a workbook, or the tables in a zip archive. */
  sheets?: string[];
  sheet?: string;
  /** How many rows with content the sheet hides, whether or not they were read. */
  hiddenRows?: number;
  transpose: boolean;
  reshaping?: Reshaping;
}
