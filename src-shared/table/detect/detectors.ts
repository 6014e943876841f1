// All that is guessed about where the table lies, in the order of the guessing.
import { markedNote } from './footer/marked-note';
import { noteBesideMark } from './footer/note-beside-mark';
import { prose } from './footer/prose';
import { raggedText } from './footer/ragged-text';
import { summaryRow } from './footer/summary-row';
import { tallyAbove, tallyBelow } from './footer/tally';
import { headerOfNumbers, shortHeaderOfNumbers } from './header/header-of-numbers';
import { fullHeader, partialHeader } from './header/header-of-words';
import { headerUnderSettings } from './header/header-under-settings';
import { misfitHeader } from './header/misfit-header';
import { noHeader } from './header/no-header';
import { noNumbers } from './header/no-numbers';
import { numpyHeader } from './header/numpy-header';
import { rowNames } from './header/row-names';
import { aboveData, aboveHeader } from './header/rows-above';
import { qualtricsHeader, surveyMonkeyHeader } from './header/survey-header';
import { rowsSetApart } from './table-end/rows-set-apart';
import { secondTable } from './table-end/second-table';
import { unnamedAggregate } from './table-end/unnamed-aggregate';
import { alignedColumns } from './text/aligned-columns';
import { commaPairs } from './text/comma-pairs';
import { doubledTabs } from './text/doubled-tabs';
import { eurostatFlags } from './text/eurostat-flags';
import { evenRows } from './text/even-rows';
import { plainQuotes } from './text/plain-quotes';
import { sepLine } from './text/sep-line';
import { columnNumbers } from './under-header/column-numbers';
import { descriptions } from './under-header/descriptions';
import { drawnRule } from './under-header/drawn-rule';
import { indexNames } from './under-header/index-names';
import { levelNames } from './under-header/level-names';
import { orangeRows } from './under-header/orange-rows';
import { secondLevel } from './under-header/second-level';
import { subnames } from './under-header/subnames';
import { qualtricsRows, surveyMonkeyRow } from './under-header/survey-rows';
import { unitsRow } from './under-header/units-row';
import { totalRows } from './values/total-rows';

/** The first that answers decides. Where none does, there is one column. */
export const SEPARATOR = [sepLine, commaPairs, doubledTabs, evenRows];

/** Each that answers rewrites the text, before any cell is read. */
export const REWRITES = [eurostatFlags, alignedColumns, plainQuotes];

/** The first that answers decides. */
export const HEADER = [
  qualtricsHeader,
  surveyMonkeyHeader,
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
export const ABOVE_TABLE = [aboveHeader, aboveData];

/** Asked about each row from the header down, until none answers. */
export const UNDER_HEADER = [
  qualtricsRows,
  orangeRows,
  indexNames,
  columnNumbers,
  unitsRow,
  subnames,
  drawnRule,
  secondLevel,
  levelNames,
  surveyMonkeyRow,
  descriptions,
  tallyAbove,
];

/** The first that answers says whether the first column names the rows. */
export const ROW_NAMES = [rowNames];

/** All are asked about each row from the end up, until one holds data. */
export const FOOTER = [summaryRow, markedNote, noteBesideMark, raggedText, prose, tallyBelow];

/** The first that answers suggests an earlier end, once every row has been read. */
export const TABLE_END = [secondTable, unnamedAggregate, rowsSetApart];

/** All are asked once every row has been read, and they only suggest. */
export const ROW_SUGGESTIONS = [totalRows];
