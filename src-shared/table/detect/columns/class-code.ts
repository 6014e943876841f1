import { MOST_GROUPS } from '#shared/table/columns/groups';
import type { Layout } from '#shared/table/detect/evidence/layout';
import { columnDetector, eachColumn, type ColumnFacts } from './column-detector';

const CLASS_NAME =
  /(?:^| )(?:class|label|target|group|type|category|cluster|quality|outcome|species|origin|sex|gender|code|zip|zipcode|postcode|plz|fips|breed|variety|cultivar|treatment|diagnosis|batch)$|^(?:plot|site|station|block|rep|replicate|run|trial|plate|cage|session|visit|wave|fold|region|district|store)$|(?:类别|组别|分组|性别)$/;
const CLASS_CODE_SPAN = 9;
const FEWEST_IN_GROUP = 3;
/** Where more columns than this hold a few whole values, they are ratings or counts. */
const MOST_UNNAMED_CLASS_CODES = 3;

/** Whole numbers under the name of a class, or with zeros in front. */
export const classCode = eachColumn(
  'classCode',
  ({ isWhole, nameWords, index }, { firstRows }) =>
    isWhole &&
    (CLASS_NAME.test(nameWords) || firstRows.some(({ cells }) => /^0\d+$/.test(cells[index]))),
);

/** A few small whole numbers, each of them many times. */
export const fewValues = columnDetector(({ open, layout }) => {
  const columns = open.filter(
    ({ isWhole, min, max, numbers, coded }) =>
      isWhole &&
      coded === 0 &&
      min >= -1 &&
      max <= CLASS_CODE_SPAN &&
      numbers >= 10 * (max - min + 1),
  );
  return areFew(columns, layout) && { reason: 'classCode', columns };
});

/** Groups are usually written first or last, so there any codes will do, and fewer rows. */
export const codesAtEdge = columnDetector(({ open, layout }) => {
  const repeating = open.filter(({ isWhole, coded, index, min, max }) => {
    const cells = isWhole && coded === 0 ? layout.firstRows.map(({ cells }) => cells[index]) : [];
    const distinct = new Set([min, max, ...cells.map(Number)]).size;
    return distinct <= Math.min(MOST_GROUPS, cells.length / FEWEST_IN_GROUP);
  });
  const isAtEdge = ({ index }: ColumnFacts) =>
    index === open[0].index || index === layout.names.length - 1;
  // Among other whole numbers, a column of few values is one more count or rating.
  const areOthersMeasured = open.filter(({ isWhole }) => isWhole).length <= open.length / 2;
  return (
    areOthersMeasured &&
    areFew(repeating, layout) && { reason: 'classCode', columns: repeating.filter(isAtEdge) }
  );
});

const areFew = (columns: ColumnFacts[], { names }: Layout) =>
  columns.length <= Math.min(MOST_UNNAMED_CLASS_CODES, names.length / 3);
