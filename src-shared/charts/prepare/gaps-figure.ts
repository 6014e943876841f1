import type { CellSeries, Figure } from '#shared/charts/figure';
import { spanOf } from '#shared/charts/framing';
import { namedAxis } from '#shared/charts/heat-map';
import { say } from '#shared/messages/say';
import type { Gaps } from '#shared/protocol/questions/prepare';

/** Where in the table's `rows` the gaps of these columns lie. */
export function gapsFigure(names: string[], { shares }: Gaps, rows: number): Figure {
  const y = { ...namedAxis(names), reversed: true };
  const edges = (count: number, length: number, first: number) =>
    Array.from({ length: count + 1 }, (_, at) => first + (at * length) / count);
  const cells: CellSeries = {
    ...{ kind: 'cells', name: '', colour: 'faint', values: [...shares.values] },
    x: edges(shares.columns, rows, 0.5),
    y: edges(names.length, names.length, -0.5),
  };
  const { max } = spanOf(shares.values);
  return {
    id: 'gaps',
    title: say('prepare.gaps.where'),
    description: say('prepare.gaps.description', { columns: names }),
    x: { title: say('grid.row'), unit: 'count', min: 0.5, max: rows + 0.5 },
    y,
    series: [cells],
    markers: [],
    ramp: { kind: 'sequential', title: say('prepare.gaps.share'), unit: 'share', min: 0, max },
    legend: true,
  };
}
