import type { Figure, Ramp } from './figure';

const edges = (count: number) => Array.from({ length: count + 1 }, (_, at) => at);

/** Pixels run row by row from the top left. A NaN, and the end of a short last row, are faint. */
export function imageFigure(
  values: ArrayLike<number>,
  width: number,
  ramp: Ramp,
  { title, description, legend = false }: { title: string; description: string; legend?: boolean },
): Figure {
  const height = Math.ceil(values.length / width);
  const axis = { title: '', unit: 'number', min: 0, hidden: true } as const;
  return {
    title,
    description,
    x: { ...axis, max: width },
    y: { ...axis, max: height, reversed: true },
    equalScales: true,
    series: [
      {
        kind: 'cells',
        name: '',
        colour: 'faint',
        x: edges(width),
        y: edges(height),
        values: Array.from({ length: width * height }, (_, at) => values[at] ?? NaN),
      },
    ],
    markers: [],
    ramp,
    legend,
  };
}
