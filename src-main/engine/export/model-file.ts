import { rotatedOf, scoreProjection } from '#shared/decompose/basis';
import { leadingComponents } from '#shared/decompose/model';
import { firstComponents } from '#shared/decompose/project';
import type { Reduction } from '#shared/decompose/settings';
import { arraysOf } from '#shared/numeric/matrix';
import { modelSchema, savedModelOf, type SavedModel, type StoredModel } from '#shared/stored/model';
import type { Analysis } from '#engine/fit/analyse';
import { readStored, writeStored } from '#engine/io/stored/stored-file';
import { refuseOverwritingInput } from '#engine/io/write/write-atomically';
import { gatherRows, sampleFitted } from '#engine/queries/gather/gather-rows';
import { newRowQOf } from '#engine/queries/rows/limits';
import { namesOf } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { checkK } from './export-rows';

/** Enough of the training scores to draw new rows over. */
const BACKDROP = { rows: 1000, components: 6, digits: 4 };

export type ModelRequest = Pick<Reduction, 'k' | 'scores' | 'rotation'> & {
  missingMarkers?: string[];
};

export async function storedModelOf(
  analysis: Analysis,
  request: ModelRequest,
  work: Work,
): Promise<StoredModel> {
  const { table, selection, labels, setAside, preparation, model } = analysis;
  const { k, scores, rotation, missingMarkers = [] } = request;
  checkK(analysis, k);
  const marks = table.blocks[0].format.decimalMarks;
  const used = new Set([selection.columns, labels, setAside].flat());
  return {
    features: namesOf(table, selection.columns),
    preparation,
    rows: model.rows,
    mean: [...model.mean],
    meanRemainder: [...model.meanRemainder],
    scale: [...model.scale],
    variance: [...model.variance],
    fill: preparation.missing === 'mean' ? [...(selection.fill ?? model.mean)] : null,
    eigenvalues: model.spectrum.eigenvalues,
    components: arraysOf(leadingComponents(model, k)),
    scores,
    rotation: rotation === 'varimax' ? arraysOf(rotatedOf(model, k).turn) : null,
    newRowQ: await newRowQOf(analysis, k, work),
    constants: analysis.constants,
    ignored: table.columns.filter((_, column) => !used.has(column)).map(({ name }) => name),
    missingMarkers,
    decimal: selection.columns.some((column) => marks[column] === ',') ? ',' : '.',
    transposed: table.numbering.unit === 'column',
    trainingScores: await backdropOf(analysis, request, work),
  };
}

async function backdropOf(
  analysis: Analysis,
  request: ModelRequest,
  work: Work,
): Promise<number[][]> {
  const components = firstComponents(Math.min(request.k, BACKDROP.components));
  const projection = scoreProjection(analysis.model, request, components);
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

export const readStoredModel = (path: string): Promise<StoredModel> =>
  readStored(path, 'model', modelSchema);

export const readModel = (path: string): Promise<SavedModel> =>
  readStoredModel(path).then(savedModelOf);
