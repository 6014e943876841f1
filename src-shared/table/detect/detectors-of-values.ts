// All that is guessed about cells and columns, once every row has been read.
import { answers } from './columns/answers';
import { bookkeeping } from './columns/bookkeeping';
import { classCode, codesAtEdge, fewValues } from './columns/class-code';
import { coordinates } from './columns/coordinates';
import { compactDate, namedDate } from './columns/date';
import { declaredAs } from './columns/declared-as';
import { longIdentifier, namedIdentifier } from './columns/identifier';
import { ordering } from './columns/ordering';
import { rank } from './columns/rank';
import { rowName, rowNumber, unnamedFirst } from './columns/row-labels';
import { tableBeside } from './columns/table-beside';
import { belowLimit, constant, empty, mixed, mostlyMissing, text } from './columns/too-few-numbers';
import { mixedUnits, shortened, withUnit } from './columns/units';
import { year } from './columns/year';
import { valuesBelowLimit } from './values/below-limit';
import { dashForZero } from './values/dash-for-zero';
import { highGapCodes, lowGapCodes, zeroGaps } from './values/gap-codes';
import { squareMatrix } from './values/square-matrix';
import { votedMarks } from './values/voted-marks';
import { codedWords, uncodedAnswers } from './values/words-as-numbers';

/** The first that answers decides. */
export const DECIMAL_MARK = [votedMarks];

/** Each takes from the columns that those before it left. The rest are measurements. */
export const COLUMNS = [
  rowName,
  bookkeeping,
  answers,
  belowLimit,
  mixedUnits,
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
  rank,
  compactDate,
  unnamedFirst,
  shortened,
  withUnit,
  tableBeside,
  coordinates,
  year,
  declaredAs('codes', 'classCode'),
  classCode,
  fewValues,
  codesAtEdge,
  ordering,
];

/** All are asked, and they only suggest. */
export const VALUE_SUGGESTIONS = [
  squareMatrix,
  uncodedAnswers,
  codedWords,
  valuesBelowLimit,
  dashForZero,
  lowGapCodes,
  highGapCodes,
  zeroGaps,
];
