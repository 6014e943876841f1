import type { SampleRow } from '#shared/table/detect/evidence/sample';
import { RESPONSE } from './full-names';
import { passOver, underHeaderDetector } from './under-header-detector';

export const isImportIds = (row?: SampleRow): boolean =>
  /^\s*\{["']ImportId["']/.test(row?.cells[0] ?? '');

/** The questions and the ids under the names of Qualtrics. */
export const qualtricsRows = underHeaderDetector(
  ({ row, below }) => (isImportIds(row) || isImportIds(below.at(0))) && passOver(row),
);

/** The second row of SurveyMonkey, which no respondent's number begins. */
export const isResponseRow = (row?: SampleRow): boolean =>
  row?.kinds[0] === 'empty' &&
  (row.cells.includes('Open-Ended Response') ||
    row.cells.filter((cell) => RESPONSE.test(cell)).length > 1);

export const surveyMonkeyRow = underHeaderDetector(
  ({ row }) => isResponseRow(row) && passOver(row),
);
