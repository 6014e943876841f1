import { isImportIds, isResponseRow } from '#shared/table/detect/under-header/survey-rows';
import { headerDetector } from './header-detector';

/** Qualtrics writes the names, then the questions, then its own ids in JSON. */
export const qualtricsHeader = headerDetector(({ rows }) => {
  const ids = rows.findIndex(isImportIds);
  return ids > 0 && { header: rows[Math.max(0, ids - 2)] };
});

/** SurveyMonkey writes the questions, and under them their parts. */
export const surveyMonkeyHeader = headerDetector(
  ({ rows: [header, second] }) => isResponseRow(second) && { header },
);
