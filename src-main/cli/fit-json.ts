import { loadingsOf, shareOf } from '#shared/decompose/basis';
import { firstComponents } from '#shared/decompose/project';
import { rowOf } from '#shared/numeric/matrix';
import type { Note } from '#shared/table/note';
import type { Analysis } from '#engine/fit/analyse';
import { featureErrors } from '#engine/queries/compare/feature-errors';
import { adequacyOf } from '#engine/queries/meaning/adequacy';
import { limitsOf } from '#engine/queries/rows/limits';
import { namesOf } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { notesAsJson } from './note-text';
import type { Fitted } from './open-table';

export async function fitAsJson(
  { analysis, reduction, work, notes }: Fitted,
  moreNotes: Note[] = [],
): Promise<object> {
  const { table, selection, labels, model, heldOut } = analysis;
  const { eigenvalues, explained, errorRatios, rank } = model.spectrum;
  const { k, diagnostics } = reduction;
  const loadings = loadingsOf(model, reduction);
  return {
    rows: table.rows,
    rowsUsed: model.rows,
    rowsHeldOut: heldOut?.rows ?? 0,
    features: namesOf(table, selection.columns),
    labels: namesOf(table, labels),
    k,
    rank,
    eigenvalues,
    explained,
    components: firstComponents(k).map((component) => [...rowOf(model.components, component)]),
    loadings: firstComponents(k).map((component) => [...rowOf(loadings, component)]),
    ...(reduction.rotation === 'varimax' && {
      rotatedExplained: firstComponents(k).map((component) => shareOf(model, reduction, component)),
    }),
    errorRatio: errorRatios[k - 1],
    errorRatios: errorRatios.slice(0, rank),
    holdoutErrorRatio: heldOut?.errorRatios[k - 1] ?? null,
    featureRmse: [...(await featureErrors(analysis, k, work))],
    ...(diagnostics && (await diagnosticsAsJson(analysis, k, diagnostics.confidence, work))),
    notes: notesAsJson([...notes, ...moreNotes]),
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
