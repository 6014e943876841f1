import { componentName } from '../../../src-shared/pca/component-name';
import { diagnosisOf } from '../../../src-shared/pca/diagnostics';
import { extraNames } from '../../../src-shared/pca/extra-names';
import { firstComponents, rebuildingOf } from '../../../src-shared/pca/project';
import type { ExtraColumns } from '../../../src-shared/pca/reduced-rows';
import { scoreProjection } from '../../../src-shared/pca/reduction';
import { undoScoring } from '../../../src-shared/pca/undo-scoring';
import { ProblemError } from '../../../src-shared/problem';
import type { ExportSummary } from '../../../src-shared/replies';
import type { ExportRequest } from '../export-table';
import { overBlocks } from '../table';
import type { Work } from '../work';
import { writeRowsTo, type Destination } from '../write-rows';
import type { Applied } from './match-model';
import { newRowLimits } from './measure-applied';

type Request = Pick<ExportRequest, 'kind' | 'diagnostics' | 'csv'>;

export async function appliedExtras(
  applied: Applied,
  diagnostics: Request['diagnostics'],
): Promise<ExtraColumns> {
  if (!diagnostics) return { marks: [], diagnostics: null };
  const newRows = await newRowLimits(applied, diagnostics.confidence);
  const diagnosis = diagnosisOf(applied.model, applied.scoring.k);
  // Every row is new, though none is marked as withheld.
  return { marks: [], diagnostics: { diagnosis, limits: { training: newRows, newRows } } };
}

export async function exportApplied(
  applied: Applied,
  { kind, diagnostics, csv }: Request,
  destination: Destination,
  work: Work,
): Promise<ExportSummary> {
  const { table, holds, selection, labels, model, scoring, stored } = applied;
  if (holds === 'scores' && (kind === 'reduced' || diagnostics))
    throw new ProblemError('holdsScores');
  const extras = await appliedExtras(applied, diagnostics);
  const common = { selection, labels, extras, csv };
  const names =
    kind === 'reduced' ? firstComponents(scoring.k).map(componentName) : [...stored.features];
  if (kind === 'rebuilt')
    for (const { name, position } of stored.constants) names.splice(position, 0, name);
  const parts =
    kind === 'reduced'
      ? overBlocks(table, work, 'writing', 'writeReduced', {
          ...common,
          projection: scoreProjection(model, scoring),
        })
      : overBlocks(table, work, 'writing', 'writeRebuiltByModel', {
          ...common,
          rebuilding: rebuildingOf(model, scoring.k),
          toScores: holds === 'scores' ? undoScoring(model, scoring) : null,
          constants: stored.constants,
        });
  const numberNames = [...names, ...extraNames([], !!diagnostics)];
  return writeRowsTo(destination, { table, labels, numberNames, csv, parts }, work);
}
