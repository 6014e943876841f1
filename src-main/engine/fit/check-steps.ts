import { ProblemError } from '#shared/messages/problem';
import type { Feed } from '#shared/prepare/feed';
import { featuresAfter, isChosen } from '#shared/prepare/stages';
import { stepPhrase } from '#shared/prepare/step-text';
import { lineOfRow } from '#shared/table/parse/parse-block';
import { blockBytes } from '#engine/runtime/blocks/block';
import { overBlocks, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** Refuses the first value, in any row, that a step cannot take. Only `needed` columns count. */
export async function checkSteps(
  table: Table,
  feed: Feed,
  { inputs, needed }: { inputs: string[]; needed: readonly number[] },
  work: Work,
): Promise<void> {
  if (!feed.stages.some(isChosen)) return;
  const isNeeded = new Set(needed);
  const spared = feed.columns.flatMap((column, input) => (isNeeded.has(column) ? [] : input));
  let next = 0;
  for await (const { found } of overBlocks(table, work, 'measuring', 'outsideStep', {
    feed,
    spared,
  })) {
    const block = table.blocks[next++];
    const stage = found && feed.stages[found.stage];
    if (!stage || !isChosen(stage)) continue;
    const { unit, offset } = table.numbering;
    const line = block.firstLine + lineOfRow(blockBytes(block), block.format, found.row) + offset;
    const params = { needs: [stepPhrase(stage, 'needs')], unit, at: String(line) };
    if (!found.cell) throw new ProblemError('rowOutsideStep', params);
    const earlier = feed.stages.slice(0, found.stage);
    const { column } = featuresAfter(earlier, inputs)[found.cell.feature];
    const [value, isFirst] = [String(found.cell.value), String(!earlier.some(isChosen))];
    throw new ProblemError('cellOutsideStep', { ...params, column, value, isFirst });
  }
}
