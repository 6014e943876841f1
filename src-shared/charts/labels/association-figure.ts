import type { Figure } from '#shared/charts/figure';
import type { FigureTable } from '#shared/charts/figure-as-table';
import { heatMap, namedAxis } from '#shared/charts/heat-map';
import { nameIn } from '#shared/decompose/component-name';
import { say } from '#shared/messages/say';
import type { Associations } from '#shared/protocol/questions/labels';

export const componentsIn = (found: Associations): string[] =>
  found.shares.map((_, component) => nameIn(found, component));

/** Components across and labels down. `open` frames one cell. */
export function associationFigure(found: Associations, open?: { x: number; y: number }): Figure {
  const { related } = found;
  const [names, labels] = [componentsIn(found), related.map(({ label }) => label)];
  const map = heatMap(
    related.flatMap(({ r2 }) => r2),
    {
      id: 'associations',
      title: say('labels.title'),
      description: say('labels.description', { names, labels }),
      x: namedAxis(names),
      y: namedAxis(labels),
      ramp: { kind: 'sequential', title: say('labels.r2'), min: 0, max: 1, unit: 'number' },
    },
  );
  if (!open) return map;
  const around = (middle: number, sides: number[]) => sides.map((side) => middle + side * 0.495);
  const frame = {
    ...({
      kind: 'line',
      name: '',
      colour: 'group-2',
      dots: false,
      width: 3,
      isCursor: true,
    } as const),
    ...{ x: around(open.x, [-1, 1, 1, -1, -1]), y: around(open.y, [-1, -1, 1, 1, -1]) },
  };
  return { ...map, series: [...map.series, frame] };
}

/** A line for each label and component, with the test that the heat map has no room for. */
export function associationTable(found: Associations): FigureTable {
  const columns = ['label', 'kind', 'rows', 'component'] as const;
  return {
    headings: [...columns.map((each) => say(`labels.column.${each}`)), say('labels.r2'), 'p'],
    rows: found.related.flatMap(({ label, kind, rows, r2, p }) =>
      componentsIn(found).map((name, j) => [
        label,
        say(`labels.kind.${kind}`),
        rows,
        name,
        r2[j],
        p[j],
      ]),
    ),
  };
}
