import { scoreProjection } from '#shared/decompose/basis';
import { componentName } from '#shared/decompose/component-name';
import { firstComponents, rebuildingOf } from '#shared/decompose/project';
import type { Reduction } from '#shared/decompose/settings';
import { extraNames } from '#shared/diagnose/output/extra-names';
import { ProblemError } from '#shared/messages/problem';
import { inTableOrder } from '#shared/prepare/constants';
import type { ExportSummary } from '#shared/protocol/parts/replies';
import type { ExportKind } from '#shared/table/settings';
import type { CsvFormat } from '#shared/table/write/write-csv';
import type { Analysis } from '#engine/fit/analyse';
import { extraColumnsOf } from '#engine/queries/rows/extra-columns';
import { namesOf, overBlocks } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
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
