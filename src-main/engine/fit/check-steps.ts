import { ProblemError, toProblem } from '#shared/messages/problem';
import type { Feed } from '#shared/prepare/feed';
import type { OutsideStep } from '#shared/prepare/outside-step';
import { featuresAfter, isChosen } from '#shared/prepare/stages';
import { stepPhrase } from '#shared/prepare/step-text';
import { infoNote, type Note } from '#shared/table/note';
import { lineOfRow } from '#shared/table/parse/parse-block';
import { blockBytes, type Block } from '#engine/runtime/blocks/block';
import { overBlocks, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { unscoring } from './row-needs';

/** Of a value that earlier steps have made. */
const SHOWN_DIGITS = 6;

/**
 * Refuses a value that a step cannot take, unless its row is left out: that row joins those without
 * scores. `inputs` name the feed's columns. The steps of a model that `isApplied` cannot be changed.
 */
export async function checkSteps(
  table: Table,
  feed: Feed,
  inputs: string[],
  work: Work,
  { isApplied = false } = {},
): Promise<Pick<Feed, 'unscored'> & { notes: Note[] }> {
  if (!feed.stages.some(isChosen)) return { unscored: feed.unscored, notes: [] };
  // The earliest step is at fault, wherever its value lies: later ones have learned from that value.
  let first: (OutsideStep & { block: Block }) | undefined;
  const spared = new Set<number>();
  let next = 0;
  for await (const found of overBlocks(table, work, 'measuring', 'outsideSteps', { feed })) {
    if (found.first && found.first.stage < (first?.stage ?? Infinity))
      first = { ...found.first, block: table.blocks[next] };
    for (const row of found.spared) spared.add(row);
    next++;
  }
  const stage = first && feed.stages[first.stage];
  if (!first || !stage || !isChosen(stage)) {
    const { feed: without, count } = unscoring(table, feed, (row) => spared.has(row));
    return {
      unscored: without.unscored,
      notes: count > 0 ? [infoNote('leftOutOutsideStep', { count })] : [],
    };
  }
  const [{ block, row, cell }, { unit, offset }] = [first, table.numbering];
  const line = block.firstLine + lineOfRow(blockBytes(block), block.format, row) + offset;
  const stepsAfter = feed.stages.slice(first.stage + 1).filter(isChosen).length;
  const params = { needs: [stepPhrase(stage, 'needs')], unit, at: String(line), stepsAfter };
  if (!cell)
    throw new ProblemError('rowOutsideStep', { ...params, way: isApplied ? 'row' : 'step' });
  const earlier = feed.stages.slice(0, first.stage);
  const { column } = featuresAfter(earlier, inputs)[cell.feature];
  const isAsRead = !earlier.some(isChosen);
  const value = String(isAsRead ? cell.value : Number(cell.value.toPrecision(SHOWN_DIGITS)));
  const isFirst = String(isAsRead);
  // A count of 0 is no mistake, so there is nothing to correct.
  const wantsOffset = cell.value === 0 && stage.options.offset === 0;
  const way = isApplied ? 'row' : wantsOffset ? 'offset' : isAsRead ? 'cell' : 'step';
  throw new ProblemError('cellOutsideStep', { ...params, column, value, isFirst, way });
}

/** Null in place of such a refusal. */
export const unlessOutsideStep = <Value>(work: Promise<Value>): Promise<Value | null> =>
  work.catch((error: unknown) => {
    if (
      [
        'cellOutsideStep',
        'rowOutsideStep',
        'stepKeepsNothing',
        'tooFewForStep',
        'imputeKTooLarge',
      ].includes(toProblem(error).code)
    )
      return null;
    throw error;
  });
