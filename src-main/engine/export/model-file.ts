import { leadingComponents } from '#shared/decompose/fit';
import { scoreProjection, type Model } from '#shared/decompose/model';
import { firstComponents } from '#shared/decompose/project';
import type { Scoring } from '#shared/decompose/settings';
import { arraysOf } from '#shared/numeric/matrix';
import { modelSchema, storedBasis, storedPipeline, type StoredModel } from '#shared/stored/model';
import type { Analysis } from '#engine/fit/analysis';
import { unitsOf } from '#engine/fit/apply/read-for-model';
import { readStored, writeStored } from '#engine/io/stored/stored-file';
import { refuseOverwritingInput } from '#engine/io/write/write-atomically';
import { gatherRows, sampleFitted } from '#engine/queries/gather/gather-rows';
import { modelFor } from '#engine/queries/gather/model-for';
import { newRowQOf } from '#engine/queries/rows/limits';
import { namesOf } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** Enough of the training scores to draw new rows over. */
const BACKDROP = { rows: 1000, components: 6, digits: 4 };

export type ModelRequest = Scoring & { missingMarkers?: string[] };

export async function storedModelOf(
  analysis: Analysis,
  request: ModelRequest,
  work: Work,
): Promise<StoredModel> {
  const { table, feed, labels } = analysis;
  const model = await modelFor(analysis, request, work);
  const { pipeline, decomposition, basis } = model;
  const { decimalMarks: marks, readAs, belowLimit } = table.blocks[0].format;
  const units = unitsOf(table, feed.columns);
  const used = new Set([...feed.columns, ...labels]);
  return {
    ...storedPipeline(pipeline),
    eigenvalues: decomposition.eigenvalues,
    ...(!decomposition.isComplete && { totalVariance: decomposition.totalVariance }),
    components: arraysOf(leadingComponents(model, basis.k)),
    ...storedBasis(basis),
    newRowQ: await newRowQOf(analysis, basis.k, work),
    ignored: table.columns.filter((_, column) => !used.has(column)).map(({ name }) => name),
    labels: namesOf(table, labels),
    missingMarkers: request.missingMarkers ?? [],
    ...(readAs && { readAs }),
    ...(belowLimit && { belowLimit }),
    ...(units.length > 0 && { units }),
    decimal: feed.columns.some((column) => marks[column] === ',') ? ',' : '.',
    transposed: table.numbering.unit === 'column',
    trainingScores: await backdropOf(analysis, model, work),
  };
}

async function backdropOf(analysis: Analysis, model: Model, work: Work): Promise<number[][]> {
  const projection = scoreProjection(
    model,
    firstComponents(Math.min(model.basis.k, BACKDROP.components)),
  );
  const scores = await gatherRows(
    analysis,
    await sampleFitted(analysis, BACKDROP.rows, work),
    work,
    projection,
  );
  return arraysOf(scores).map((row) =>
    row.map((score) => Number(score.toPrecision(BACKDROP.digits))),
  );
}

export async function writeModel(
  analysis: Analysis,
  request: ModelRequest,
  path: string,
  work: Work,
): Promise<void> {
  await refuseOverwritingInput(analysis.table.origin, path);
  await writeStored(path, 'model', await storedModelOf(analysis, request, work), work.batch);
}

export const readModel = (path: string): Promise<StoredModel> =>
  readStored(path, 'model', modelSchema);
