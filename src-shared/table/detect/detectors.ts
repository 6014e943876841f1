// All that is guessed about where the table lies, in the order of the guessing.
import { loneText } from './footer/lone-text';
import { markedNote } from './footer/marked-note';
import { raggedText } from './footer/ragged-text';
import { summaryRow } from './footer/summary-row';
import { headerOfNumbers, shortHeaderOfNumbers } from './header/header-of-numbers';
import { fullHeader, partialHeader } from './header/header-of-words';
import { headerUnderSettings } from './header/header-under-settings';
import { misfitHeader } from './header/misfit-header';
import { noHeader } from './header/no-header';
import { noNumbers } from './header/no-numbers';
import { numpyHeader } from './header/numpy-header';
import { rowNames } from './header/row-names';
import { rowsAbove } from './header/rows-above';
import { alignedColumns } from './text/aligned-columns';
import { commaPairs } from './text/comma-pairs';
import { eurostatFlags } from './text/eurostat-flags';
import { evenRows } from './text/even-rows';
import { sepLine } from './text/sep-line';
import { descriptions } from './under-header/descriptions';
import { drawnRule } from './under-header/drawn-rule';
import { subnames } from './under-header/subnames';
import { unitsRow } from './under-header/units-row';
import { totalRows } from './values/total-rows';

/** The first that answers decides. Where none does, there is one column. */
export const SEPARATOR = [sepLine, commaPairs, evenRows];

/** Each that answers rewrites the text, before any cell is read. */
export const REWRITES = [eurostatFlags, alignedColumns];

/** The first that answers decides. */
export const HEADER = [
  noNumbers,
  fullHeader,
  headerOfNumbers,
  partialHeader,
  shortHeaderOfNumbers,
  headerUnderSettings,
  numpyHeader,
  misfitHeader,
  noHeader,
];

/** The first that answers says how many rows stand above the table. */
export const ABOVE_TABLE = [rowsAbove];

/** Asked about each row from the header down, until none answers. */
export const UNDER_HEADER = [unitsRow, subnames, drawnRule, descriptions];

/** The first that answers says whether the first column names the rows. */
export const ROW_NAMES = [rowNames];

/** All are asked about each row from the end up, until one holds data. */
export const FOOTER = [summaryRow, markedNote, raggedText, loneText];

/** All are asked once every row has been read, and they only suggest. */
export const ROW_SUGGESTIONS = [totalRows];
