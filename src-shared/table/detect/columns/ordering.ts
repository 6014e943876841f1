import { isAxisName, orderOf } from './axis-signs';
import { columnDetector } from './column-detector';

const STEP_NAME =
  /^(?:elapsed )?(?:t|time|zeit|seconds?|minutes?|hours?|day|week|month|step|frame|epoch|cycle|scan|depth|时间)(?: (?:[mn]?s|sec|min|h|d|c?m))?$/;
const FEWEST_ROWS = 15;

/** A first column that only rises: in even steps of time, or in whole numbers beside measured ones. */
export const ordering = columnDetector(({ open, layout: { firstRows, margin } }) => {
  const first = open.at(0);
  if (first?.index !== margin || firstRows.length < FEWEST_ROWS || isAxisName(first.name)) return;
  const numbers = Float64Array.from(firstRows, ({ cells }) =>
    Number(cells[margin].replace(',', '.')),
  );
  const order = numbers[0] < numbers[1] && orderOf(numbers);
  const others = open.slice(1);
  const isSerial =
    first.isWhole &&
    others.length > 1 &&
    others.every(({ isWhole }) => !isWhole) &&
    order === 'monotone';
  const isStep = order === 'even' && STEP_NAME.test(first.nameWords);
  return (isSerial || isStep) && { reason: 'ordering', columns: [first] };
});
