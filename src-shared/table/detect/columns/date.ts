import { eachColumn } from './column-detector';

const DATE_NAME = /(?:^| )(?:date|datum|datetime|timestamp|fecha)(?: |$)|日期/;
const PERIOD_NAME = /^(?:day|week|month|period)$/;
const COMPACT_DATE = /^(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])$/;

/** Spreadsheets count days from 1900, and 20,000 to 60,000 are the years 1954 to 2064. */
export const namedDate = eachColumn(
  'date',
  ({ nameWords, min, max }) =>
    (min > 10_000 && DATE_NAME.test(nameWords)) ||
    (min >= 20_000 && max <= 60_000 && PERIOD_NAME.test(nameWords)),
);

/** Such as 20240301. */
export const compactDate = eachColumn(
  'date',
  ({ isWhole, min, max }) => isWhole && [min, max].every((end) => COMPACT_DATE.test(String(end))),
);
