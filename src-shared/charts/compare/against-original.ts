import type { ColourRole, Figure } from '#shared/charts/figure';
import { say } from '#shared/messages/say';

const MOST_LARGE_POINTS = 250;

/** Rebuilt values up and their originals across, with the line on which exact ones lie. */
export function againstOriginal(
  { original, rebuilt, rows }: { original: Float64Array; rebuilt: Float64Array; rows: number[] },
  range: { min: number; max: number },
  colour: ColourRole,
): Omit<Figure, 'title' | 'description'> {
  const ends = [range.min, range.max];
  const size =
    original.length <= MOST_LARGE_POINTS
      ? { radius: 2.4, opacity: 0.75 }
      : { radius: 1.7, opacity: 0.6 };
  const [x, y] = [[...original], [...rebuilt]];
  return {
    x: { title: say('compare.original'), unit: 'number', ...range },
    y: { title: say('compare.rebuilt'), unit: 'number', grid: true, ...range },
    series: [
      { kind: 'line', name: '', colour: 'faint', dots: false, width: 1, x: ends, y: ends },
      { kind: 'points', name: '', colour, shape: 'circle', ...size, rows, x, y },
    ],
    markers: [],
  };
}
