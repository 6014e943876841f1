// All that is guessed about a table, in the order of the guessing.
import { classCode, fewValues } from './columns/class-code';
import { compactDate, namedDate } from './columns/date';
import { longIdentifier, namedIdentifier } from './columns/identifier';
import { declaredIndex, rowName, rowNumber, unnamedFirst } from './columns/row-labels';
import { constant, empty, mixed, mostlyMissing, text } from './columns/too-few-numbers';
import { year } from './columns/year';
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
import { highGapCodes, lowGapCodes } from './values/gap-codes';
import { totalRows } from './values/total-rows';
import { votedMarks } from './values/voted-marks';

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

/** The first that answers decides. From here on, every row has been read. */
export const DECIMAL_MARK = [votedMarks];

/** Each takes from the columns that those before it left. The rest are measurements. */
export const COLUMNS = [
  rowName,
  mixed,
  text,
  empty,
  declaredIndex,
  namedIdentifier,
  namedDate,
  longIdentifier,
  constant,
  mostlyMissing,
  rowNumber,
  compactDate,
  unnamedFirst,
  year,
  classCode,
  fewValues,
];

/** All are asked, and they only suggest. */
export const SUGGESTIONS = [totalRows, lowGapCodes, highGapCodes];
