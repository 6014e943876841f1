import type { Pin } from '../../compare/pins';
import { say } from '../../messages/say';
import type { LossMap } from '../../questions/compare';
import type { Figure } from '../figure';
import { kAxis } from '../k-axis';
import { roundStep } from '../ticks';
import { formatRoughShare } from './format';

/** `names` are those of all the features. */
export function lossMapFigure(
  { features, ks, shares }: LossMap,
  names: readonly string[],
  pins: readonly Pin[] = [],
): Figure {
  const rank = ks[ks.length - 1];
  const edges = [0.5, ...ks.map((k, at) => (k + (ks[at + 1] ?? k + 1)) / 2)];
  const axis = kAxis(rank);
  if (axis.log) edges[0] = axis.min;
  // Spectra lose little even at k = 1, and would all be one pale colour on a scale up to 100%.
  const max = Math.min(roundStep(Math.max(...shares) || 1), 1);
  const [top, bottom] = [-0.5, features.length - 0.5];
  return {
    title: say('compare.map.title'),
    description: say('compare.map.description', { count: features.length, rank }),
    x: { ...axis, min: edges[0], max: rank + 0.5 },
    y: {
      title: say('compare.map.axis'),
      unit: 'number',
      min: top,
      max: bottom,
      names: features.map((feature) => names[feature]),
      reversed: true,
    },
    equalScales: false,
    series: [
      {
        kind: 'cells',
        name: '',
        colour: 'faint',
        x: edges,
        y: [top, ...features.map((_, at) => at + 0.5)],
        values: shares,
        texts: shares.map(formatRoughShare),
      },
      // A frame round each pinned k.
      ...pins.map(({ k, colour }) => ({
        kind: 'line' as const,
        name: say('compare.k', { k }),
        colour,
        dots: false,
        width: 1.5,
        x: [k - 0.5, k + 0.5, k + 0.5, k - 0.5, k - 0.5].map((x) => Math.max(x, edges[0])),
        y: [top, top, bottom, bottom, top],
      })),
    ],
    markers: [],
    ramp: { kind: 'sequential', title: say('compare.map.ramp'), min: 0, max, unit: 'share' },
    legend: true,
  };
}
