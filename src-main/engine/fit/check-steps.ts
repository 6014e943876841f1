import { ProblemError, toProblem } from '#shared/messages/problem';
import type { Feed } from '#shared/prepare/feed';
import type { OutsideStep } from '#shared/prepare/outside-step';
import { featuresAfter, isChosen } from '#shared/prepare/stages';
import { stepPhrase } from '#shared/prepare/step-text';
import { lineOfRow } from '#shared/table/parse/parse-block';
import { blockBytes, type Block } from '#engine/runtime/blocks/block';
import { overBlocks, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** Refuses a value, in any row, that a step cannot take. `inputs` name the feed's columns. */
export async function checkSteps(
  table: Table,
  feed: Feed,
  inputs: string[],
  work: Work,
): Promise<void> {
  if (!feed.stages.some(isChosen)) return;
  // The earliest step is at fault, wherever its value lies: later ones have learned from that value.
  let first: (OutsideStep & { block: Block }) | undefined;
  let next = 0;
  for await (const { found } of overBlocks(table, work, 'measuring', 'outsideStep', { feed })) {
    if (found && found.stage < (first?.stage ?? Infinity))
      first = { ...found, block: table.blocks[next] };
    next++;
  }
  const stage = first && feed.stages[first.stage];
  if (!first || !stage || !isChosen(stage)) return;

  const [{ block, row, cell }, { unit, offset }] = [first, table.numbering];
  const line = block.firstLine + lineOfRow(blockBytes(block), block.format, row) + offset;
  const params = { needs: [stepPhrase(stage, 'needs')], unit, at: String(line) };
  if (!cell) throw new ProblemError('rowOutsideStep', params);
  const earlier = feed.stages.slice(0, first.stage);
  const { column } = featuresAfter(earlier, inputs)[cell.feature];
  const [value, isFirst] = [String(cell.value), String(!earlier.some(isChosen))];
  throw new ProblemError('cellOutsideStep', { ...params, column, value, isFirst });
}

/** Null in place of such a refusal. */
export const unlessOutsideStep = <Value>(work: Promise<Value>): Promise<Value | null> =>
  work.catch((error: unknown) => {
    if (['cellOutsideStep', 'rowOutsideStep'].includes(toProblem(error).code)) return null;
    throw error;
  });
