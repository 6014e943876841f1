import type { Model } from '#shared/decompose/model';
import { compositeOf } from '#shared/output/composite';
import { ROOM_ON_PAGE } from '#shared/output/sorted-loadings';
import type { FeatureShape } from '#shared/prepare/feature-shape';
import type { Setup } from '#shared/protocol/setup';
import type { PublishedFacts } from '#shared/report/published-sections';
import type { Analysis } from '#engine/fit/analysis';
import { namesOfRows } from '#engine/queries/compare/row-names';
import { sortedLoadings } from '#engine/queries/meaning/sorted-loadings';
import { rankRows } from '#engine/queries/rows/rank-rows';
import type { Work } from '#engine/runtime/work';

/** A ranking is whole where it fits a page. */
const RANKS = { whole: 50, atEachEnd: 15 };

export async function publishedFacts(
  analysis: Analysis,
  { model, setup, shape }: { model: Model; setup: Setup; shape: FeatureShape },
  work: Work,
): Promise<PublishedFacts> {
  const hasTable = shape.kind === 'plain' && model.pipeline.features.length > 1;
  return {
    cutOff: setup.cutOff,
    sortedLoadings: hasTable
      ? await sortedLoadings(analysis, { model, room: ROOM_ON_PAGE }, work)
      : null,
    ranking: setup.composite ? await rankingFacts(analysis, model, work) : null,
  };
}

async function rankingFacts(analysis: Analysis, model: Model, work: Work) {
  const { order, ranks, scores } = await rankRows(analysis, model, work);
  const rows =
    order.length <= RANKS.whole
      ? [...order]
      : [...order.slice(0, RANKS.atEachEnd), ...order.slice(-RANKS.atEachEnd)];
  const ascending = [...rows].sort((a, b) => a - b);
  const names = await namesOfRows(analysis, ascending, work);
  return {
    composite: compositeOf(model),
    total: order.length,
    ends: rows.map((row) => ({
      ...{ row, name: names[ascending.indexOf(row)] },
      ...{ rank: ranks[row], score: scores[row] },
    })),
  };
}
