import type { Pin } from '../../compare/pins';
import { say } from '../../messages/say';
import type { RebuiltFeature } from '../../questions/compare';
import type { Figure } from '../figure';
import { rangeOf } from './range-of';

/** Every k of the reply has the same scale. Null for a k that it does not have. */
export function rebuiltFeatureFigure(
  { rows, original, rebuilt }: RebuiltFeature,
  name: string,
  { k, colour }: Pin,
): Figure | null {
  const values = rebuilt[k];
  if (!values) return null;
  const range = rangeOf([original, ...Object.values(rebuilt).map((each) => each ?? [])]);
  const ends = [range.min, range.max];
  const size = rows.length <= 100 ? { radius: 2.8, opacity: 0.8 } : { radius: 1.7, opacity: 0.5 };
  return {
    title: say('compare.feature.figure', { name, k }),
    description: say('compare.feature.description', { name, k, count: rows.length }),
    x: { title: say('compare.original'), unit: 'number', ...range },
    y: { title: say('compare.rebuilt'), unit: 'number', grid: true, ...range },
    equalScales: false,
    series: [
      { kind: 'line', name: '', colour: 'faint', dots: false, width: 1, x: ends, y: ends },
      {
        kind: 'points',
        name: '',
        colour,
        shape: 'circle',
        ...size,
        rows,
        x: [...original],
        y: [...values],
      },
    ],
    markers: [],
    legend: false,
  };
}
