import { columnDetector } from './column-detector';

/** Past an empty column stand others of another length, and have names of their own for their rows. */
export const tableBeside = columnDetector(({ open, layout: { firstRows, numeric, margin } }) => {
  const isBlank = (at: number) => firstRows.every(({ kinds }) => kinds[at] === 'empty');
  if (open.length < 2 || open[0].numbers === open[open.length - 1].numbers) return;
  const gap = numeric.findIndex((isNumeric, at) => at > margin && !isNumeric && isBlank(at));
  const beside = open.filter(({ index }) => index > gap);
  const isTable =
    open[0].index < gap &&
    firstRows[0].kinds[gap + 1] === 'word' &&
    beside.every(({ numbers }) => numbers === beside[0].numbers);
  return isTable && { reason: 'tableBeside', columns: beside };
});
