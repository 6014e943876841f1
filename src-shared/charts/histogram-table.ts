import { say } from '#shared/messages/say';
import type { Histogram } from '#shared/table/columns/histogram';
import type { FigureTable } from './figure-as-table';

export function histogramTable({ min, max, counts }: Histogram): FigureTable {
  const edge = (at: number) =>
    at === counts.length ? max : min + ((max - min) * at) / counts.length;
  return {
    headings: (['from', 'to', 'rows'] as const).map((each) => say(`data.histogram.${each}`)),
    rows: counts.map((count, bin) => [edge(bin), edge(bin + 1), count]),
  };
}
