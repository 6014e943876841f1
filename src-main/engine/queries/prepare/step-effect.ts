import { valuesOfFeature } from '#shared/diagnose/advice/adviser';
import { clamp } from '#shared/numeric/clamp';
import { columnStats, meansOf } from '#shared/numeric/column-stats';
import { evenlySpaced } from '#shared/numeric/evenly-spaced';
import type { Matrix } from '#shared/numeric/matrix';
import { picker } from '#shared/numeric/picker';
import { quantile } from '#shared/numeric/quantile';
import { standardise } from '#shared/prepare/scaling';
import { axisFrom } from '#shared/prepare/steps/axis-from';
import { namesOfFeatures } from '#shared/prepare/steps/feature';
import type { Moment, Portrait, StepEffect } from '#shared/protocol/questions/prepare';
import { afterSteps } from '#engine/fit/after-steps';
import { featureNames, type Analysis } from '#engine/fit/analysis';
import type { Asked } from '#engine/queries/gather/answerer';
import { checkColumns } from '#engine/queries/gather/checks';
import { gatherRows, sampleFitted } from '#engine/queries/gather/gather-rows';
import { drawnRows } from '#engine/queries/rows/drawn-rows';
import type { Work } from '#engine/runtime/work';

const MOST_CURVES = 60;
const MOST_POINTS = 450;
const MOST_BOXES = 30;
const MOST_ROWS = 5000;
const MOST_CELLS = 1_000_000;

interface Seen {
  names: string[];
  values: Matrix;
}

async function seenAt(analysis: Analysis, moment: Moment, rows: number[], work: Work) {
  const { table, fit } = analysis;
  if (moment.isScaled) {
    const values = standardise(await gatherRows(analysis, rows, work), fit.pipeline);
    return { names: featureNames(analysis), values };
  }
  const { feed, features } = afterSteps(analysis, moment.done);
  return {
    names: namesOfFeatures(features),
    values: await gatherRows({ table, feed }, rows, work),
  };
}

function curvesOf({ names, values }: Seen): Portrait {
  const axis = axisFrom(names) ?? names.map((_, at) => at + 1);
  const drawn = evenlySpaced(names.keys(), MOST_POINTS);
  return {
    features: names.length,
    axis: drawn.map((at) => axis[at]),
    unit: /\d\s*(\D+)$/.exec(names[0])?.[1] ?? '',
    values: picker()(values, drawn),
  };
}

const quartilesOf = (values: Float64Array) =>
  [0, 0.25, 0.5, 0.75, 1].map((share) => quantile(values, share));

/** Of too many features, those from the lowest mean to the highest at even steps. */
function drawnNames({ names, values }: Seen): string[] {
  if (names.length <= MOST_BOXES) return names;
  const means = meansOf(columnStats(values));
  const order = [...names.keys()].sort((a, b) => means[b] - means[a]);
  return evenlySpaced(order, MOST_BOXES).map((at) => names[at]);
}

function spreadsOf({ names, values }: Seen, wanted: string[]): Portrait {
  const drawn = wanted
    .map((name) => ({ name, at: names.indexOf(name) }))
    .filter(({ at }) => at >= 0)
    .map(({ name, at }) => ({ name, found: valuesOfFeature(values, at) }))
    .filter(({ found }) => found.length > 0);
  return {
    features: names.length,
    names: drawn.map(({ name }) => name),
    quartiles: drawn.map(({ found }) => quartilesOf(found.sort())),
  };
}

export async function stepEffect(
  analysis: Analysis,
  { from, to, isSeries, ...colouring }: Asked<'stepEffect'>,
  work: Work,
): Promise<StepEffect> {
  checkColumns(analysis, [colouring.colourBy, colouring.shadeBy]);
  const affordable = clamp(MOST_CELLS / analysis.sieved[0].length, MOST_CURVES, MOST_ROWS);
  const rows = await sampleFitted(analysis, isSeries ? MOST_CURVES : Math.floor(affordable), work);
  const before = await seenAt(analysis, from, rows, work);
  const after = await seenAt(analysis, to, rows, work);
  const drawn = await drawnRows(
    analysis,
    { rows, total: analysis.fit.pipeline.rows },
    isSeries ? colouring : { colourBy: null },
    work,
  );
  if (isSeries) return { ...drawn, before: curvesOf(before), after: curvesOf(after) };
  // Both charts show the same features. Their means are all 0 once they are centred.
  const stays = new Set(after.names);
  const staying = [...before.names.keys()].filter((at) => stays.has(before.names[at]));
  const shared = drawnNames({
    names: staying.map((at) => before.names[at]),
    values: picker()(before.values, staying),
  });
  const wanted = ({ names }: Seen) => (names.length <= MOST_BOXES ? names : shared);
  return {
    ...drawn,
    before: spreadsOf(before, wanted(before)),
    after: spreadsOf(after, wanted(after)),
  };
}
