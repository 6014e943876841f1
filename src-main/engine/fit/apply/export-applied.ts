import { scoreProjection } from '#shared/decompose/basis';
import { componentName } from '#shared/decompose/component-name';
import { firstComponents, rebuildingOf } from '#shared/decompose/project';
import { undoScoring } from '#shared/decompose/undo-scoring';
import { diagnosisOf } from '#shared/diagnose/outliers/distances';
import { extraNames } from '#shared/diagnose/output/extra-names';
import type { ModelRebuilding } from '#shared/diagnose/output/rebuilt-rows';
import type { ExtraColumns } from '#shared/diagnose/output/reduced-rows';
import { ProblemError } from '#shared/messages/problem';
import type { ExportSummary } from '#shared/protocol/parts/replies';
import { rebuiltNamesOf } from '#shared/stored/model';
import type { ExportRequest } from '#engine/export/export-rows';
import { writeRowsTo, type Destination } from '#engine/export/write-rows';
import { overBlocks } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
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
