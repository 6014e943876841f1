import { componentName } from '../../../src-shared/pca/component-name';
import { diagnosisOf } from '../../../src-shared/pca/diagnostics';
import { extraNames } from '../../../src-shared/pca/extra-names';
import { firstComponents, rebuildingOf } from '../../../src-shared/pca/project';
import type { ModelRebuilding } from '../../../src-shared/pca/rebuilt-rows';
import type { ExtraColumns } from '../../../src-shared/pca/reduced-rows';
import { scoreProjection } from '../../../src-shared/pca/reduction';
import { undoScoring } from '../../../src-shared/pca/undo-scoring';
import { ProblemError } from '../../../src-shared/problem';
import type { ExportSummary } from '../../../src-shared/replies';
import { rebuiltNamesOf } from '../../../src-shared/stored/model';
import type { ExportRequest } from '../export-table';
import { overBlocks } from '../table';
import type { Work } from '../work';
import { writeRowsTo, type Destination } from '../write-rows';
import type { Applied } from './match-model';
import { appliedLimits } from './measure-applied';

type Request = Pick<ExportRequest, 'kind' | 'diagnostics' | 'csv'>;

export async function appliedExtras(
  applied: Applied,
  { kind, diagnostics }: Pick<Request, 'kind' | 'diagnostics'>,
): Promise<ExtraColumns> {
  if (applied.holds === 'scores' && (kind === 'reduced' || diagnostics))
    throw new ProblemError('holdsScores');
  if (!diagnostics) return { marks: [], diagnostics: null };
  const limits = await appliedLimits(applied, diagnostics.confidence);
  const diagnosis = diagnosisOf(applied.model, applied.scoring.k);
  return { marks: [], diagnostics: { diagnosis, limits } };
}

export const rebuildingBy = ({ model, scoring, holds, stored }: Applied): ModelRebuilding => ({
  rebuilding: rebuildingOf(model, scoring.k),
  toScores: holds === 'scores' ? undoScoring(model, scoring) : null,
  constants: stored.constants,
});

export async function exportApplied(
  applied: Applied,
  { kind, diagnostics, csv }: Request,
  destination: Destination,
  work: Work,
): Promise<ExportSummary> {
  const { table, selection, labels, model, scoring, stored } = applied;
  const extras = await appliedExtras(applied, { kind, diagnostics });
  const common = { selection, labels, extras, csv };
  const names =
    kind === 'reduced' ? firstComponents(scoring.k).map(componentName) : rebuiltNamesOf(stored);
  const parts =
    kind === 'reduced'
      ? overBlocks(table, work, 'writing', 'writeReduced', {
          ...common,
          projection: scoreProjection(model, scoring),
        })
      : overBlocks(table, work, 'writing', 'writeRebuilt', {
          ...common,
          ...rebuildingBy(applied),
        });
  const numberNames = [...names, ...extraNames([], !!diagnostics)];
  return writeRowsTo(destination, { table, labels, numberNames, csv, parts }, work);
}
