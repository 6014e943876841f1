import type { Note } from '../../src-shared/note';
import { componentName } from '../../src-shared/pca/component-name';
import { firstComponents, rebuildingOf } from '../../src-shared/pca/project';
import { extraNames } from '../../src-shared/pca/extra-names';
import { scoreProjection } from '../../src-shared/pca/reduction';
import type { Reduction } from '../../src-shared/pca/settings';
import { ProblemError } from '../../src-shared/problem';
import type { ExportSummary } from '../../src-shared/replies';
import { uniqueNames } from '../../src-shared/table/layout/column-names';
import type { ExportKind } from '../../src-shared/table/settings';
import { inTableOrder } from '../../src-shared/table/with-set-aside';
import { writeHeader, type CsvFormat } from '../../src-shared/table/write-csv';
import { extraColumnsOf } from './extra-columns';
import { checkUnchanged } from './files/byte-source';
import { refuseOverwritingInput, writeAtomically } from './files/write-atomically';
import type { Analysis } from './fit/analyse';
import { namesOf, pass } from './table';
import type { Work } from './work';

export interface ExportRequest extends Reduction {
  kind: ExportKind;
  csv: CsvFormat;
}

/** A path, or a function that takes the bytes. */
export type Destination = string | ((chunks: AsyncIterable<Uint8Array>) => Promise<void>);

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
  const { table, selection, labels, setAside, model } = analysis;
  const { kind, k, csv } = request;
  checkK(analysis, k);
  work.report('writing', 0);
  const extras = await extraColumnsOf(analysis, request, work);
  const values =
    kind === 'reduced'
      ? firstComponents(k).map(componentName)
      : namesOf(table, inTableOrder(selection.columns, setAside));
  const numeric = uniqueNames([
    ...values,
    ...extraNames(extras.marks, extras.diagnostics !== null),
  ]);
  const labelNames = uniqueNames([...numeric, ...namesOf(table, labels)]).slice(numeric.length);
  const header = writeHeader([...labelNames, ...numeric], csv);
  let { guarded } = header;

  function writeBlocks() {
    const common = { selection, labels, extras, csv };
    if (kind === 'reduced') {
      const projection = scoreProjection(model, request);
      return pass(table, work, 'writing', 'writeReduced', table.blocks, (block) => ({
        block,
        ...common,
        projection,
      }));
    }
    const rebuilding = rebuildingOf(model, k);
    return pass(table, work, 'writing', 'writeRebuilt', table.blocks, (block) => ({
      block,
      ...common,
      rebuilding,
      setAside,
    }));
  }

  async function* chunks() {
    checkUnchanged(table.source);
    yield header.bytes;
    for await (const part of writeBlocks()) {
      guarded += part.guarded;
      yield part.bytes;
    }
    work.signal.throwIfAborted();
  }

  if (typeof destination === 'string') {
    await refuseOverwritingInput(table.origin, destination);
    await writeAtomically(destination, chunks());
  } else await destination(chunks());

  const notes: Note[] = [];
  if (guarded > 0)
    notes.push({ code: 'formulasGuarded', level: 'info', params: { count: guarded } });
  const renamed = labelNames.filter((name, index) => name !== table.columns[labels[index]].name);
  if (renamed.length > 0)
    notes.push({ code: 'labelsRenamed', level: 'info', params: { columns: renamed } });
  return { rows: table.rows, columns: labels.length + numeric.length, notes };
}
