import { columnDetector } from './column-detector';

const RANK_NAME =
  /(?:^| )(?:rank|ranking|rang)(?: |$)|^(?:rk|pos|position|place|platz)$|排名$|^名次$/;

/** The place in a league table, ties and all. Where several columns are ranks, they are the data. */
export const rank = columnDetector(({ open, layout: { firstRows } }) => {
  const ranks = open.filter(
    ({ nameWords, min, max, rows }) =>
      min >= 1 && min <= 2 && max > rows / 2 && max <= 2 * rows && RANK_NAME.test(nameWords),
  );
  const ordersRows = ({ index }: { index: number }) =>
    firstRows.every(
      ({ cells }, row) =>
        row === 0 || !(parseInt(cells[index]) < parseInt(firstRows[row - 1].cells[index])),
    );
  return { reason: 'rank', columns: ranks.length === 1 ? ranks : ranks.filter(ordersRows) };
});
