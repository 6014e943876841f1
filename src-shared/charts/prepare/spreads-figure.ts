import type { Figure } from '#shared/charts/figure';
import type { FigureTable } from '#shared/charts/figure-as-table';
import { extent } from '#shared/charts/framing';
import { namedAxis } from '#shared/charts/heat-map';
import { say } from '#shared/messages/say';
import { clamp } from '#shared/numeric/clamp';
import type { Spreads } from '#shared/protocol/questions/prepare';

/** A box plot for each feature, on one axis, so that their units can be compared too. */
export function spreadsFigure(title: string, { names, quartiles }: Spreads): Figure {
  const places = [...names.keys()];
  const box = clamp(105 / names.length, 5, 16);
  const between = (from: number, to: number) => ({
    x: quartiles.flatMap((each) => [each[from], each[to], each[to]]),
    y: places.flatMap((place) => [place, place, NaN]),
  });
  const line = { kind: 'line', dots: false } as const;
  const medians = quartiles.map((each) => each[2]);
  return {
    id: 'spreads',
    title,
    description: say('prepare.spreads.description', { title, features: names.length }),
    x: { title: say('prepare.value'), unit: 'number', grid: true, ...extent(quartiles.flat()) },
    y: { ...namedAxis(names), reversed: true },
    series: [
      { ...line, name: say('prepare.spreads.all'), colour: 'muted', width: 1, ...between(0, 4) },
      {
        ...line,
        name: say('prepare.spreads.half'),
        colour: 'group-6',
        width: box,
        ...between(1, 3),
      },
      {
        ...{
          kind: 'points',
          name: say('prepare.spreads.median'),
          colour: 'group-5',
          shape: 'circle',
        },
        ...{ radius: 2.6, opacity: 1, x: medians, y: places, rows: [] },
      },
    ],
    markers: [],
    legend: true,
  };
}

export const spreadsTable = ({ names, quartiles }: Spreads): FigureTable => ({
  headings: say('prepare.spreads.headings').split('|'),
  rows: names.map((name, at) => [name, ...quartiles[at]]),
});
