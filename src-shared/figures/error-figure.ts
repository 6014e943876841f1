import { percentLost } from '../messages/percent';
import { say } from '../messages/say';
import type { Spectrum } from '../pca/spectrum';
import type { Figure } from './figure';
import { againstK, hasRoomForDots, kAxis } from './k-axis';
import { roundStep } from './ticks';

export function errorFigure(
  { errorRatios, rank }: Spectrum,
  k: number,
  threshold?: number,
): Figure {
  const share = percentLost(errorRatios[k - 1], threshold);
  // At rank 1 the only error is rounding, which must not be blown up to fill the chart.
  const max = rank > 1 ? roundUp(errorRatios[0]) : 1;
  return {
    title: say('figure.error.title'),
    description: say('figure.error.description', { k, rank, share }),
    x: kAxis(rank),
    y: { title: say('figure.error.axis'), unit: 'share', min: 0, max, grid: true },
    equalScales: false,
    series: [
      {
        kind: 'line',
        name: say('figure.error.series'),
        colour: 'ink',
        dots: hasRoomForDots(rank),
        ...againstK(errorRatios, rank),
      },
    ],
    markers: [
      {
        x: k,
        y: errorRatios[k - 1],
        label: say('figure.marker', { k, share }),
        colour: 'accent',
        labelSide: 'above',
      },
    ],
    legend: true,
  };
}

function roundUp(share: number): number {
  const step = roundStep(share / 5);
  return Math.ceil(share / step) * step;
}
