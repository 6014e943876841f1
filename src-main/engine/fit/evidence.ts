import { isConstant, meansOf, pickStats, type ColumnStats } from '#shared/numeric/column-stats';
import { addInto, pickValues, rowOf, zeros } from '#shared/numeric/matrix';
import type { Feed } from '#shared/prepare/feed';
import { DEFAULT_PREPARATION } from '#shared/prepare/preparation';
import { isSpreadWorkable, standardisationOf } from '#shared/prepare/scaling';
import type { Stage } from '#shared/prepare/stages';
import { namesOfFeatures, type Feature } from '#shared/prepare/steps/feature';
import type { Evidence, StandardFit } from '#shared/prepare/steps/step';
import type { Note } from '#shared/table/note';
import { overBlocks, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { measure } from './measure';
import { countFitted, statsOf } from './stats-of';

/** Answers what a stage asks about the rows that leave `feed`, which are the rows that reach it. */
export function evidenceFor(
  table: Table,
  feed: Feed,
  { stage, features, notes }: { stage: Stage; features: Feature[]; notes: Note[] },
  work: Work,
): Evidence {
  let known: Promise<ColumnStats> | undefined;
  const stats = () => (known ??= statsOf(table, feed, work));
  return {
    features,
    stats,
    rows: () => countFitted(table, feed, work),
    async tallies() {
      const [squares, nonZero] = [0, 1].map(() => new Float64Array(features.length));
      for await (const part of overBlocks(table, work, 'measuring', 'tallies', {
        feed,
        stats: await stats(),
      })) {
        addInto(squares, part.squares);
        addInto(nonZero, part.nonZero);
      }
      return { squares, nonZero };
    },
    fitAfter(learned, k) {
      const tried = { ...feed, stages: [...feed.stages, { ...stage, learned }] };
      // The step reports on its rounds, which say more than the passes within each.
      return standardFit(table, tried, features, k, { ...work, report: () => undefined });
    },
    report: (share) => work.report('filling', share),
    tell: (note) => void notes.push(note),
  };
}

async function standardFit(
  table: Table,
  feed: Feed,
  features: Feature[],
  k: number,
  work: Work,
): Promise<StandardFit | null> {
  const measures = await measure(table, feed, namesOfFeatures(features), work);
  const { stats, squares } = measures;
  const varying = [...features.keys()].filter((at) => !isConstant(stats, at));
  // Such values are refused later, with their place.
  if (
    varying.length === 0 ||
    !varying.every((at) => isSpreadWorkable(stats, at) && Number.isFinite(squares[at]))
  )
    return null;
  const standard = standardisationOf(
    pickStats(stats, varying),
    pickValues(squares, varying),
    DEFAULT_PREPARATION,
  );
  const found = await measures.decompose(varying, standard, { k }, work);
  const [scale, components] = [
    new Float64Array(features.length).fill(1),
    zeros(found.components.rows, features.length),
  ];
  varying.forEach((feature, at) => {
    scale[feature] = standard.scale[at];
    for (let j = 0; j < components.rows; j++)
      rowOf(components, j)[feature] = rowOf(found.components, j)[at];
  });
  const { eigenvalues } = found;
  return {
    mean: meansOf(stats),
    scale,
    eigenvalues,
    components,
    rows: standard.rows,
    features: varying.length,
  };
}
