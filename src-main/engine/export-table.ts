import { componentName } from '../../src-shared/pca/component-name';
import { extraNames } from '../../src-shared/pca/extra-names';
import { firstComponents, rebuildingOf } from '../../src-shared/pca/project';
import { scoreProjection } from '../../src-shared/pca/reduction';
import type { Reduction } from '../../src-shared/pca/settings';
import { ProblemError } from '../../src-shared/problem';
import type { ExportSummary } from '../../src-shared/replies';
import type { ExportKind } from '../../src-shared/table/settings';
import { inTableOrder } from '../../src-shared/table/with-set-aside';
import type { CsvFormat } from '../../src-shared/table/write-csv';
import { extraColumnsOf } from './extra-columns';
import type { Analysis } from './fit/analyse';
import { namesOf, overBlocks } from './table';
import type { Work } from './work';
import { writeRowsTo, type Destination, type RowsToWrite } from './write-rows';

export interface ExportRequest extends Reduction {
  kind: ExportKind;
  /** Null for a workbook or Parquet. */
  csv: CsvFormat | null;
}

export function checkK({ model }: Analysis, k: number): void {
  if (k > model.spectrum.rank)
    throw new ProblemError('kOutOfRange', { k, rank: model.spectrum.rank });
}

export async function exportTable(
  analysis: Analysis,
  request: ExportRequest,
  destination: Destination,
  work: Work,
): Promise<ExportSummary> {
  work.report('writing', 0);
  return writeRowsTo(destination, await rowsToExport(analysis, request, work), work);
}

export async function rowsToExport(
  analysis: Analysis,
  request: ExportRequest,
  work: Work,
): Promise<RowsToWrite> {
  const { table, selection, labels, setAside, constants, model } = analysis;
  const { kind, k, csv } = request;
  checkK(analysis, k);
  const extras = await extraColumnsOf(analysis, request, work);
  const isReduced = kind === 'reduced';
  const numberNames = [
    ...(isReduced
      ? firstComponents(k).map(componentName)
      : namesOf(table, inTableOrder(selection.columns, setAside))),
    ...extraNames(extras.marks, extras.diagnostics !== null),
  ];
  const common = { selection, labels, extras, csv };
  const parts = isReduced
    ? overBlocks(table, work, 'writing', 'writeReduced', {
        ...common,
        projection: scoreProjection(model, request),
      })
    : overBlocks(table, work, 'writing', 'writeRebuilt', {
        ...common,
        rebuilding: rebuildingOf(model, k),
        toScores: null,
        constants,
      });
  return { table, labels, numberNames, csv, parts };
}
