import { FigureCanvas } from '#shared/charts/draw/figure-canvas';
import { recorder } from '#shared/charts/draw/recorder';
import type {
  Axis,
  CellSeries,
  Figure,
  LineSeries,
  PointSeries,
  Ramp,
  Series,
} from '#shared/charts/figure';
import { LIGHT_PALETTE } from '#shared/charts/palette';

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

/** A figure's layout with the ticks that chart.js chose, and the marks that follow its axes. */
export function drawn(figure: Figure, width = 400, height = 300) {
  const surface = recorder({ width, height });
  let axesEnd: number | undefined;
  const paint: typeof surface.paint = (marks) => {
    axesEnd ??= surface.marks.length;
    surface.paint(marks);
  };
  const canvas = new FigureCanvas({ ...surface, paint });
  const layout = canvas.draw(figure, LIGHT_PALETTE);
  const [x, y] = (['x', 'y'] as const).map((side) => {
    const { ticks, labelRotation, width, height } = canvas.chart.scales[side];
    return {
      ...layout[side],
      ticks: ticks.map(({ value, label }) => ({ value, label: String(label) })),
      turned: labelRotation > 0,
      depth: side === 'x' ? height : width,
    };
  });
  canvas.chart.destroy();
  const marks = surface.marks.slice(axesEnd);
  return {
    layout: { ...layout, x, y },
    series: marks.filter(({ kind }) => kind !== 'text'),
    notes: marks.filter(({ kind }) => kind === 'text'),
  };
}

export const layOut = (figure: Figure, width: number, height: number) =>
  drawn(figure, width, height).layout;

/** The ticks up an axis that has room for about this many steps. */
export const ticksOf = (y: Axis, steps: number) =>
  layOut(figureOf([], { y }), 400, 34 * steps + 52).y.ticks;
