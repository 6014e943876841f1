import { squaredRowErrors } from '#shared/diagnose/compare/row-errors';
import { evenlySpaced } from '#shared/numeric/evenly-spaced';
import { largestOf, outlineOf } from '#shared/numeric/largest';
import { pickValues, rowRange, type Matrix } from '#shared/numeric/matrix';
import { multiply, multiplyTransposed } from '#shared/numeric/products';
import { withConstants } from '#shared/prepare/constants';
import type { FeatureShape } from '#shared/prepare/feature-shape';
import { asRebuilt, type Feed } from '#shared/prepare/feed';
import { fromZ, undoingOf } from '#shared/prepare/pipeline';
import { ROW_USE, type RowUse } from '#shared/prepare/row-use';
import { standardise } from '#shared/prepare/scaling';
import type { RebuiltRow } from '#shared/protocol/questions/compare';
import type { Analysis } from '#engine/fit/analysis';
import { gatherRows } from '#engine/queries/gather/gather-rows';
import { remembered } from '#engine/runtime/remembered';
import type { Work } from '#engine/runtime/work';
import { byK } from './by-k';
import { namesOfRows } from './row-names';
import { sampleOf } from './sample';

const MOST_DRAWN = 1000;
const EXTREMES_DRAWN = 10;

/** A curve keeps its outline. Plain features are a cloud, which an outline would leave hollow. */
function featuresToDraw(values: Float64Array, as: FeatureShape['kind']): number[] | null {
  if (as === 'image' || values.length <= MOST_DRAWN) return null;
  if (as === 'series') return outlineOf(values, MOST_DRAWN);
  const extremes = largestOf(values.map(Math.abs), EXTREMES_DRAWN);
  const spread = evenlySpaced(values.keys(), MOST_DRAWN - EXTREMES_DRAWN);
  return [...new Set([...spread, ...extremes])].sort((a, b) => a - b);
}

/** A row as it enters the PCA, with whatever it has; and as it was, so that gaps and constants show. */
const fetchRow = remembered(async (analysis: Analysis, work, row) => {
  const { table, feed } = analysis;
  const fetch = (how: Feed) => gatherRows({ table, feed: how }, [row], work);
  const [entering, partial, read, [name]] = await Promise.all([
    fetch(feed),
    fetch({ ...feed, required: [], anyOf: undefined }),
    fetch(asRebuilt(feed)),
    namesOfRows(analysis, [row], work),
  ]);
  for (const rows of [entering, partial]) standardise(rows, analysis.fit.pipeline);
  return { z: entering, partial: partial.values, read: read.values, name };
});

async function firstWithScores(analysis: Analysis, work: Work): Promise<number> {
  const { z } = await fetchRow(analysis, work, 0);
  return z.values.some(Number.isNaN) ? (await sampleOf(analysis, work)).rows[0] : 0;
}

export async function rebuiltRow(
  analysis: Analysis,
  asked: { row: number | null; ks: readonly number[]; as: FeatureShape['kind'] },
  work: Work,
): Promise<RebuiltRow> {
  const {
    feed,
    fit: { pipeline, decomposition },
  } = analysis;
  const { ks, as } = asked;
  const row = asked.row ?? (await firstWithScores(analysis, work));
  const { z, partial, read, name } = await fetchRow(analysis, work, row);
  const undoing = undoingOf(pipeline);

  const inDeviations = (values: Float64Array) =>
    values.map((value, i) => value / Math.sqrt(pipeline.variance[i]));
  const shown = (rowOfZ: Matrix) => {
    if (as === 'plain') return inDeviations(rowOfZ.values);
    const own = {
      ...rowOfZ,
      values: rowOfZ.values.map((value, i) => fromZ(pipeline, undoing, i)(value)),
    };
    return (as === 'image' ? withConstants(own, pipeline.constants) : own).values;
  };

  const features = pickValues(read, undoing.outputs);
  const original = {
    plain: inDeviations(partial.map((value, i) => (Number.isNaN(features[i]) ? NaN : value))),
    series: features,
    image: read,
  }[as];
  const drawn = featuresToDraw(original, as);
  const thinned = (values: Float64Array) => (drawn ? pickValues(values, drawn) : values);

  const componentsTo = (k: number) => rowRange(decomposition.components, 0, k);
  const [whole, ...lost] = squaredRowErrors(z, componentsTo(Math.max(...ks)), [0, ...ks]).values;
  const rebuilt = byK(Number.isNaN(whole) ? [] : ks, (at) => {
    const components = componentsTo(ks[at]);
    return {
      values: thinned(shown(multiply(multiplyTransposed(z, components), components))),
      errorRatio: whole > 0 ? lost[at] / whole : 0,
    };
  });
  const use = (feed.uses?.[row] ?? ROW_USE.fitted) as RowUse;
  return { row, name, use, drawn, original: thinned(original), rebuilt };
}
