import type {
  Axis,
  CellSeries,
  Figure,
  LineSeries,
  PointSeries,
  Ramp,
  Series,
} from '../../../src-shared/figures/figure';

export const RAMP: Ramp = { kind: 'grey', title: 'Brightness', min: 0, max: 1, unit: 'number' };

export const times = <Value>(length: number, make: (i: number) => Value) =>
  Array.from({ length }, (_, i) => make(i));

export const axis = (min: number, max: number, title = ''): Axis => ({
  title,
  min,
  max,
  unit: 'number',
});

export const namedAxis = (names: string[]): Axis => ({ ...axis(-0.5, names.length - 0.5), names });

export function figureOf(series: Series[], changes: Partial<Figure> = {}): Figure {
  const [x, y] = [axis(0, 10, 'Length'), axis(0, 10, 'Height')];
  const texts = { title: 'A chart', description: 'What it shows' };
  return { ...texts, x, y, equalScales: false, series, markers: [], legend: true, ...changes };
}

export function line(x: number[], y: number[]): LineSeries {
  return { kind: 'line', name: '', colour: 'ink', dots: false, x, y };
}

export function points(x: number[], y: number[]): PointSeries {
  const look = { colour: 'group-1', shape: 'circle', radius: 2, opacity: 1 } as const;
  return { kind: 'points', name: '', ...look, x, y, rows: x.map((_, i) => i) };
}

export function cells(columns: number, values: number[]): CellSeries {
  const [x, y] = [columns, values.length / columns].map((count) => times(count + 1, (i) => i));
  return { kind: 'cells', name: '', colour: 'faint', x, y, values };
}
