// All that is guessed about cells and columns, once every row has been read.
import { classCode, fewValues } from './columns/class-code';
import { compactDate, namedDate } from './columns/date';
import { declaredAs } from './columns/declared-as';
import { longIdentifier, namedIdentifier } from './columns/identifier';
import { rowName, rowNumber, unnamedFirst } from './columns/row-labels';
import { constant, empty, mixed, mostlyMissing, text } from './columns/too-few-numbers';
import { year } from './columns/year';
import { highGapCodes, lowGapCodes } from './values/gap-codes';
import { votedMarks } from './values/voted-marks';

/** The first that answers decides. */
export const DECIMAL_MARK = [votedMarks];

/** Each takes from the columns that those before it left. The rest are measurements. */
export const COLUMNS = [
  rowName,
  mixed,
  text,
  empty,
  declaredAs('index', 'identifier'),
  declaredAs('names', 'declared'),
  namedIdentifier,
  namedDate,
  longIdentifier,
  constant,
  mostlyMissing,
  rowNumber,
  compactDate,
  unnamedFirst,
  year,
  declaredAs('codes', 'classCode'),
  classCode,
  fewValues,
];

/** All are asked, and they only suggest. */
export const VALUE_SUGGESTIONS = [lowGapCodes, highGapCodes];
