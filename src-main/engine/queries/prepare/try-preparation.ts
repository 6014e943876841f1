import { createHash } from 'node:crypto';
import { spectrumIn } from '#shared/decompose/fit';
import type { Trial } from '#shared/diagnose/compare/trial';
import { outcomeOf, type Outcome } from '#shared/messages/problem';
import { analyse } from '#engine/fit/analyse';
import type { Analysis } from '#engine/fit/analysis';
import type { Asked } from '#engine/queries/gather/answerer';
import { scoreOutcome } from '#engine/queries/outcome/score-outcome';
import { overBlocks } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** That a preparation gives no result is an answer too, unless the work was called off. */
export async function tryPreparation(
  current: Analysis,
  { fit, isFitted, outcome }: Omit<Asked<'tryPreparation'>, 'model'>,
  work: Work,
): Promise<Outcome<Trial>> {
  const tried = await outcomeOf(async () => {
    const analysis = isFitted
      ? current
      : await analyse(current.table, { ...fit, wanted: { k: 1 } }, work, current);
    return {
      spectrum: spectrumIn(analysis.fit.decomposition),
      rows: analysis.fit.pipeline.rows,
      rowsKey: await rowsKeyOf(analysis, work),
      outcome: outcome && (await scoreOutcome(analysis, outcome, work)),
    };
  });
  work.signal.throwIfAborted();
  return tried;
}

async function rowsKeyOf({ table, feed, fit }: Analysis, work: Work): Promise<string> {
  if (fit.pipeline.rows === table.rows) return 'all';
  const hash = createHash('sha256');
  for await (const rows of overBlocks(table, work, 'measuring', 'fittedPositions', { feed }))
    hash.update(Uint32Array.from(rows));
  return hash.digest('hex');
}
