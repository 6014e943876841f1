import type { Figure } from '#shared/charts/figure';
import { againstK, hasRoomForDots, kAxis, kMarker } from '#shared/charts/k-axis';
import { percentKept } from '#shared/decompose/percent';
import type { Spectrum } from '#shared/decompose/spectrum';
import { say } from '#shared/messages/say';

export function varianceFigure(spectrum: Spectrum, k: number, threshold?: number): Figure {
  const { explained, cumulative, maxK } = spectrum;
  const share = percentKept(cumulative[k - 1], threshold);
  return {
    title: say('figure.variance.title'),
    description: say('figure.variance.description', { k, maxK, share }),
    x: kAxis(maxK),
    y: { title: say('figure.variance.axis'), unit: 'share', min: 0, max: 1, grid: true },
    series: [
      {
        kind: 'bars',
        name: say('figure.variance.each'),
        colour: 'accent',
        faintBeyond: k,
        ...againstK(explained, maxK),
      },
      {
        kind: 'line',
        name: say('figure.variance.cumulative'),
        colour: 'ink',
        dots: hasRoomForDots(maxK),
        ...againstK(cumulative, maxK),
      },
    ],
    markers: [kMarker(cumulative, k, share, 'below')],
    legend: true,
  };
}
