import { componentCorrelations } from '#shared/decompose/basis';
import { firstComponents } from '#shared/decompose/project';
import { rankOf } from '#shared/decompose/spectrum';
import { weightsOf, type WeightKind } from '#shared/decompose/weights';
import { aimOf } from '#shared/diagnose/aim';
import { compositeOf } from '#shared/output/composite';
import { featureNames, type Analysis } from '#engine/fit/analysis';
import { featureErrors } from '#engine/queries/compare/feature-errors';
import { modelFor } from '#engine/queries/gather/model-for';
import { adequacyOf } from '#engine/queries/meaning/adequacy';
import { limitsOf } from '#engine/queries/rows/limits';
import { namesOf } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { aimAsJson } from './aim-output';
import { notesAsJson } from './note-text';
import type { Fitted } from './open-table';
import type { Terminal } from './terminal';

export async function fitAsJson(fitted: Fitted, terminal: Terminal) {
  const { analysis, reduction, setup, evidence, work } = fitted;
  const aim = aimOf(setup.keep);
  const { table, labels, heldOut } = analysis;
  const { k, diagnostics } = reduction;
  const model = await modelFor(analysis, reduction, work);
  const { pipeline, decomposition, basis } = model;
  const { eigenvalues, explained, errorRatios, maxK } = decomposition;
  const weights = (kind: WeightKind) =>
    firstComponents(k).map((j) => [...weightsOf(model, kind, j)]);
  return {
    rows: table.rows,
    rowsUsed: pipeline.rows,
    rowsHeldOut: heldOut?.rows ?? 0,
    features: featureNames(analysis),
    labels: namesOf(table, labels),
    k,
    rank: rankOf(decomposition),
    eigenvalues,
    spectrumComplete: decomposition.isComplete,
    explained,
    components: weights('components'),
    loadings: weights('loadings'),
    ...(basis.turn && {
      rotatedExplained: basis.shares,
      structure: basis.names.map((_, j) => [...basis.structure(j)]),
    }),
    componentNames: basis.names,
    componentCorrelations: componentCorrelations(basis),
    ...(reduction.composite && { composite: compositeOf(model) }),
    errorRatio: errorRatios[k - 1],
    errorRatios: errorRatios.slice(0, maxK),
    holdoutErrorRatio: heldOut?.errorRatios[k - 1] ?? null,
    featureRmse: [...(await featureErrors(analysis, k, work))],
    ...(diagnostics && (await diagnosticsAsJson(analysis, k, diagnostics.confidence, work))),
    ...((aim ?? setup.outcome) && aimAsJson(evidence, aim)),
    notes: notesAsJson(terminal),
  };
}

async function diagnosticsAsJson(analysis: Analysis, k: number, confidence: number, work: Work) {
  const { training, newRows } = await limitsOf(analysis, k, confidence, work);
  const { kmo, bartlett } = await adequacyOf(analysis, work);
  return {
    confidence,
    t2Limit: training.t2,
    qLimit: training.q,
    t2LimitNew: newRows.t2,
    qLimitNew: newRows.q,
    kmo,
    bartlett,
  };
}
