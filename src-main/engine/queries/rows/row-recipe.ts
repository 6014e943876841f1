import { scoreProjection, type Model } from '#shared/decompose/model';
import { firstComponents } from '#shared/decompose/project';
import { rebuildingOf } from '#shared/decompose/rebuild';
import type { Reduction } from '#shared/decompose/settings';
import { diagnosisOf } from '#shared/diagnose/outliers/distances';
import { ProblemError } from '#shared/messages/problem';
import { extraNames, marksOf } from '#shared/output/extra-names';
import type { RowRecipe } from '#shared/output/output-rows';
import { rebuiltNames } from '#shared/prepare/pipeline';
import type { ExportKind } from '#shared/table/settings';
import { isApplied, type Projected } from '#engine/fit/analysis';
import type { Work } from '#engine/runtime/work';
import { limitsInUse } from './limits';

export interface RowsWanted extends Pick<Reduction, 'diagnostics'> {
  model: Model;
  kind?: ExportKind;
  /** Of a reduced table, where not all k are wanted. */
  components?: number[];
}

/** How the numbers of an exported table are made, and what their columns are called. */
export async function rowRecipe(
  subject: Projected,
  { model, kind = 'reduced', diagnostics, components = firstComponents(model.basis.k) }: RowsWanted,
  work: Work,
): Promise<{ recipe: RowRecipe; names: string[] }> {
  const { k, names } = model.basis;
  const holdsScores = isApplied(subject) && subject.holds === 'scores';
  if (holdsScores && (kind !== 'rebuilt' || diagnostics)) throw new ProblemError('holdsScores');
  const limits = diagnostics && (await limitsInUse(subject, k, diagnostics.confidence, work));
  const marks = marksOf(subject.withheld);
  const extras = {
    marks,
    diagnostics: limits ? { diagnosis: diagnosisOf(model, k), limits } : null,
  };
  const last = extraNames(marks, !!diagnostics);
  if (kind !== 'rebuilt') {
    const recipe = { projection: scoreProjection(model, components), rebuilt: null, extras };
    return { recipe, names: [...components.map((j) => names[j]), ...last] };
  }
  const rebuilding = rebuildingOf(model, k);
  const projection = holdsScores
    ? (await import('#shared/decompose/undo-scoring')).undoScoring(model)
    : rebuilding.projection;
  const recipe = {
    projection,
    rebuilt: { rebuilding, constants: model.pipeline.constants },
    extras,
  };
  return { recipe, names: [...rebuiltNames(model.pipeline), ...last] };
}
