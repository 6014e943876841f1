import { columnDetector, eachColumn, wordsOf } from './column-detector';

const CLASS_NAME =
  /(?:^| )(?:class|label|target|group|type|category|cluster|quality|outcome|species|origin|sex|gender|code|zip|zipcode|postcode|plz|fips)$/;
const CLASS_CODE_SPAN = 9;
/** Where more columns than this hold a few whole values, they are ratings or counts. */
const MOST_UNNAMED_CLASS_CODES = 3;

/** Whole numbers under the name of a class, or with zeros in front. */
export const classCode = eachColumn(
  'classCode',
  ({ isWhole, name, index }, { firstRows }) =>
    isWhole &&
    (CLASS_NAME.test(wordsOf(name)) || firstRows.some(({ cells }) => /^0\d+$/.test(cells[index]))),
);

/** A few small whole numbers, each of them many times. */
export const fewValues = columnDetector(({ open, layout }) => {
  const columns = open.filter(
    ({ isWhole, min, max, numbers }) =>
      isWhole && min >= -1 && max <= CLASS_CODE_SPAN && numbers >= 10 * (max - min + 1),
  );
  const most = Math.min(MOST_UNNAMED_CLASS_CODES, layout.names.length / 3);
  return columns.length <= most && { reason: 'classCode', columns };
});
