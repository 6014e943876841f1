// A wide or a swapped table is held whole. One that is too large is refused before it is parsed.
import { ProblemError } from '#shared/messages/problem';
import type { Layout } from '#shared/table/detect/evidence/layout';
import { LIMITS } from '#shared/table/limits';
import { viewRange } from '#engine/runtime/blocks/byte-source';
import { giveWay } from '#engine/runtime/blocks/job';
import type { Reading } from './reading';

const CHUNK_BYTES = 2 ** 20;

/** The most rows that may go with this many columns of numbers. */
const mostRows = (columns: number, { options }: Reading) =>
  options.transpose || columns > LIMITS.smallerSide ? LIMITS.cellsHeldWhole / columns : Infinity;

export function checkHeldWhole(rows: number, columns: number, reading: Reading): void {
  if (rows > mostRows(columns, reading))
    throw new ProblemError('tooManyCells', { limit: LIMITS.cellsHeldWhole });
}

/**
 * Counts the lines that are long enough to be rows, if there is room for too many. A forecast from
 * the first rows would not do, since rows of zeros are ten times shorter than rows of decimals.
 */
export async function checkLines(reading: Reading, layout: Layout): Promise<void> {
  const { source, work } = reading;
  const { start, end = source.size, format } = layout;
  const columns = layout.numeric.filter(Boolean).length;
  if ((end - start) / format.columns <= mostRows(columns, reading)) return;
  let [rows, lineStart] = [0, start];
  for (let from = start; from < end; from += CHUNK_BYTES) {
    await giveWay(work.signal);
    const bytes = viewRange(source, from, Math.min(from + CHUNK_BYTES, end));
    for (let at = bytes.indexOf('\n'); at >= 0; at = bytes.indexOf('\n', at + 1)) {
      if (from + at - lineStart > format.columns + 1) rows++;
      lineStart = from + at + 1;
    }
    checkHeldWhole(rows, columns, reading);
  }
}
