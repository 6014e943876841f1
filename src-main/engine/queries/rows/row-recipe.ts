import { scoreProjection, type Model } from '#shared/decompose/model';
import { firstComponents } from '#shared/decompose/project';
import { rebuildingOf } from '#shared/decompose/rebuild';
import type { Reduction } from '#shared/decompose/settings';
import { diagnosisOf } from '#shared/diagnose/outliers/distances';
import { ProblemError } from '#shared/messages/problem';
import { extraNames, marksOf } from '#shared/output/extra-names';
import type { RowRecipe } from '#shared/output/output-rows';
import type { Ranking } from '#shared/output/ranking';
import { rebuiltNames } from '#shared/prepare/pipeline';
import type { ExportKind } from '#shared/table/settings';
import { isApplied, type Projected } from '#engine/fit/analysis';
import type { Work } from '#engine/runtime/work';
import { limitsInUse } from './limits';
import { rankRows } from './rank-rows';

export interface RowsWanted extends Pick<Reduction, 'diagnostics' | 'composite' | 'keepFeatures'> {
  model: Model;
  kind?: ExportKind;
  /** Of a reduced table, where not all k are wanted. */
  components?: number[];
}

/** The table's columns that an export repeats. A rebuilt table has the features already. */
export const originalsOf = ({ feed }: Projected, { kind, keepFeatures }: RowsWanted) =>
  keepFeatures && kind !== 'rebuilt' ? feed.columns : [];

/** How the numbers of an exported table are made, and what those after the originals are called. */
export async function rowRecipe(
  subject: Projected,
  wanted: RowsWanted,
  work: Work,
): Promise<{ recipe: RowRecipe; names: string[]; ranking: Ranking | null }> {
  const { model, kind, diagnostics, components = firstComponents(model.basis.k) } = wanted;
  const { k, names } = model.basis;
  const holdsScores = isApplied(subject) && subject.holds === 'scores';
  if (holdsScores && (kind !== 'rebuilt' || diagnostics)) throw new ProblemError('holdsScores');
  const limits = diagnostics && (await limitsInUse(subject, k, diagnostics.confidence, work));
  const added = {
    originals: originalsOf(subject, wanted),
    marks: marksOf(subject.withheld),
    diagnostics: limits ? { diagnosis: diagnosisOf(model, k), limits } : null,
  };
  if (kind !== 'rebuilt')
    return {
      recipe: { ...added, projection: scoreProjection(model, components), rebuilt: null },
      names: [...components.map((j) => names[j]), ...extraNames(added.marks, wanted)],
      ranking: wanted.composite ? await rankRows(subject, model, work) : null,
    };
  const rebuilding = rebuildingOf(model, k);
  const projection = holdsScores
    ? (await import('#shared/decompose/undo-scoring')).undoScoring(model)
    : rebuilding.projection;
  return {
    recipe: { ...added, projection, rebuilt: { rebuilding, constants: model.pipeline.constants } },
    names: [...rebuiltNames(model.pipeline), ...extraNames(added.marks, { diagnostics })],
    ranking: null,
  };
}
