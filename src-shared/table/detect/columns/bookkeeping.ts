import { columnDetector } from './column-detector';

/** Names that hardly any table has but a survey platform's export. They are without spaces. */
const PLATFORM_NAME = new RegExp(
  '^(?:durationinseconds|responseid|recordeddate|distributionchannel|locationl(?:at|ong)itude|' +
    'respondentid|collectorid|completiontime|lastmodifiedtime|submitdate|datesubmitted|lastpage|' +
    'startlanguage|submissiontime|提交答卷时间|所用时间|来自ip)$',
);
/** Beside those, these are the platform's too. */
const OTHER_NAME = new RegExp(
  '^(?:(?:start|end)(?:date|time)|status|progress|finished|ipaddress|externalreference|' +
    'q(?:recaptchascore|totalduration|relevantid.*)|.*(?:firstclick|lastclick|pagesubmit|clickcount)|' +
    'customdata\\d*|totalpoints|seed|datestamp|interviewtime|totaltime|(?:group|question)time.*|' +
    'maxpage|timesum|timersi|time\\d{3}|version|来源|来源详情|总分)$',
);

/** How long an answer took, and where it was given, are no answers. */
export const bookkeeping = columnDetector(({ open }) => {
  const has = (pattern: RegExp) => (column: { nameWords: string }) =>
    pattern.test(column.nameWords.replaceAll(' ', ''));
  const own = open.filter(has(PLATFORM_NAME));
  const all = own.length > 0 ? [...own, ...open.filter(has(OTHER_NAME))] : [];
  // One such name may be a coincidence, and so may two: a race has a start and a completion time.
  const isExport = own.length > 1 || all.length > 2;
  const columns = all.filter(({ isText, isConstant }) => !isText && !isConstant);
  return isExport && { reason: 'bookkeeping', columns };
});
