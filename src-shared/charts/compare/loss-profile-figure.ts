import type { Figure, Ramp } from '#shared/charts/figure';
import { imageFigure } from '#shared/charts/image-figure';
import { say } from '#shared/messages/say';
import type { Places } from '#shared/prepare/constants';
import { inPixelPlaces, type FeatureShape } from '#shared/prepare/feature-shape';
import type { ByK, FeatureLosses } from '#shared/protocol/questions/compare';
import type { Pin } from './pins';
import { rangeOf, shareCeiling } from './range-of';

/**
 * Where along a series, or in a picture, the variance is lost. Every k has the same scale. Null for
 * plain features, which have no such place, and for a k that the losses lack.
 */
export function lossProfileFigure(
  losses: ByK<FeatureLosses>,
  shape: FeatureShape,
  places: Places,
  { k, colour }: Pin,
): Figure | null {
  const shares = losses[k]?.shares;
  if (!shares || shape.kind === 'plain') return null;
  const worst = Object.values(losses).map((each) => each?.shares[each.worst[0]] ?? 0);
  const scale = { unit: 'share', min: 0, max: shareCeiling(Math.max(...worst)) } as const;
  const words = {
    id: 'loss-profile',
    title: say('compare.losses.table', { k }),
    description: say(`compare.losses.${shape.kind}`, { k }),
  };
  const name = say('compare.losses.share');
  if (shape.kind === 'image') {
    const ramp: Ramp = { kind: 'sequential', title: name, ...scale };
    return imageFigure(inPixelPlaces(shares, places), shape.width, ramp, {
      ...words,
      legend: true,
    });
  }
  return {
    ...words,
    x: { title: say('compare.row.seriesAxis'), unit: 'number', ...rangeOf([shape.axis], 0) },
    y: { title: name, grid: true, ...scale },
    series: [{ kind: 'line', name, colour, dots: false, x: shape.axis, y: [...shares] }],
    markers: [],
  };
}
