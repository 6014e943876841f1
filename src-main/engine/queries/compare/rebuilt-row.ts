import { standardise } from '#shared/decompose/model';
import { squaredRowErrors } from '#shared/diagnose/compare/row-errors';
import { evenlySpaced } from '#shared/numeric/evenly-spaced';
import { largestOf, outlineOf } from '#shared/numeric/largest';
import { pickValues, rowRange, type Matrix } from '#shared/numeric/matrix';
import { multiply, multiplyTransposed } from '#shared/numeric/products';
import { withConstants } from '#shared/prepare/constants';
import { pixelColumns, type FeatureShape } from '#shared/prepare/feature-shape';
import { selectAt } from '#shared/prepare/feed';
import { ROW_USE, type RowUse } from '#shared/prepare/row-use';
import type { RebuiltRow } from '#shared/protocol/questions/compare';
import type { Analysis } from '#engine/fit/analyse';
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

/** Every column of a row as it was read, so that gaps and set-aside pixels show. */
const fetchRow = remembered(async (analysis, work, row) => {
  const columns = [...analysis.table.columns.keys()];
  const selection = { columns, log: false, fill: null, required: [], uses: null };
  const [cells, [name]] = await Promise.all([
    gatherRows({ ...analysis, selection }, [row], work),
    namesOfRows(analysis, [row], work),
  ]);
  return { cells, name };
});

async function firstWithScores(analysis: Analysis, work: Work): Promise<number> {
  const { cells } = await fetchRow(analysis, work, 0);
  const hasGap = selectAt(cells, analysis.selection, [0]).values.some(Number.isNaN);
  return hasGap ? (await sampleOf(analysis, work)).rows[0] : 0;
}

export async function rebuiltRow(
  analysis: Analysis,
  asked: { row: number | null; ks: readonly number[]; as: FeatureShape['kind'] },
  work: Work,
): Promise<RebuiltRow> {
  const { model, selection, setAside } = analysis;
  const { ks, as } = asked;
  const row = asked.row ?? (await firstWithScores(analysis, work));
  const { cells, name } = await fetchRow(analysis, work, row);
  const features = selection.columns;
  const entering = selectAt(cells, selection, [0]);
  const z = standardise({ ...entering, values: entering.values.slice() }, model);

  const inDeviations = ({ values }: Matrix) =>
    values.map((value, i) => value / Math.sqrt(model.variance[i]));
  const shown = (rowOfZ: Matrix) => {
    if (as === 'plain') return inDeviations(rowOfZ);
    const unscaled = rowOfZ.values.map(
      (value, i) => value * model.scale[i] + model.meanRemainder[i] + model.mean[i],
    );
    const own = { ...rowOfZ, values: model.log ? unscaled.map(Math.expm1) : unscaled };
    return (as === 'image' ? withConstants(own, analysis.constants) : own).values;
  };

  const read = pickValues(
    cells.values,
    as === 'image' ? pixelColumns({ features, setAside }) : features,
  );
  const original =
    as === 'plain'
      ? inDeviations(standardise({ ...z, values: model.log ? read.map(Math.log1p) : read }, model))
      : read;
  const drawn = featuresToDraw(original, as);
  const thinned = (values: Float64Array) => (drawn ? pickValues(values, drawn) : values);

  const componentsTo = (k: number) => rowRange(model.components, 0, k);
  const [whole, ...lost] = squaredRowErrors(z, componentsTo(Math.max(...ks)), [0, ...ks]).values;
  const rebuilt = byK(Number.isNaN(whole) ? [] : ks, (at) => {
    const components = componentsTo(ks[at]);
    return {
      values: thinned(shown(multiply(multiplyTransposed(z, components), components))),
      errorRatio: whole > 0 ? lost[at] / whole : 0,
    };
  });
  const use = (selection.uses?.[row] ?? ROW_USE.fitted) as RowUse;
  return { row, name, use, drawn, original: thinned(original), rebuilt };
}
