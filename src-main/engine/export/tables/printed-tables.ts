// The tables that are made for people to read. Their numbers keep every digit.
import {
  correlationsTable,
  patternTable,
  structureTable,
} from '#shared/charts/printed/loadings-tables';
import type { PrintedTable } from '#shared/charts/printed/printed-table';
import { weightsTable } from '#shared/charts/printed/weights-table';
import type { Model } from '#shared/decompose/model';
import { compositeOf } from '#shared/output/composite';
import type { SortedLoadings } from '#shared/output/sorted-loadings';
import type { Analysis } from '#engine/fit/analysis';
import { sortedLoadings } from '#engine/queries/meaning/sorted-loadings';
import type { Work } from '#engine/runtime/work';
import type { Columns } from './by-column';

type Request = { model: Model; cutOff: number };

/** The note is the last row. */
function columnsOf({ labelHeadings, headings, rows, footer, note }: PrintedTable): Columns {
  const all = [...rows, ...footer, ...(note ? [{ labels: [note], values: [] }] : [])];
  return {
    labels: labelHeadings.map((name, at) => [name, all.map(({ labels }) => labels.at(at) ?? '')]),
    numbers: headings.map((name, at) => [
      name,
      Float64Array.from(all, ({ values }) => (at < values.length ? values[at] : NaN)),
    ]),
    isPrinted: true,
  };
}

const ofLoadings =
  (print: (loadings: SortedLoadings, cutOff: number) => PrintedTable) =>
  async (analysis: Analysis, { model, cutOff }: Request, work: Work) =>
    columnsOf(print(await sortedLoadings(analysis, { model }, { ...work, report() {} }), cutOff));

export const PRINTED_TABLES = {
  loadings_table: ofLoadings(patternTable),
  structure_table: ofLoadings(structureTable),
  component_correlations: ofLoadings(correlationsTable),
  composite_weights: (_analysis: Analysis, { model }: Request) =>
    columnsOf(weightsTable(compositeOf(model))),
};
