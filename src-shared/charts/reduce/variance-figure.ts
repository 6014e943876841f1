import type { Figure } from '#shared/charts/figure';
import { againstK, hasRoomForDots, kAxis } from '#shared/charts/k-axis';
import { percentKept } from '#shared/decompose/percent';
import type { Spectrum } from '#shared/decompose/spectrum';
import { say } from '#shared/messages/say';

export function varianceFigure(spectrum: Spectrum, k: number, threshold?: number): Figure {
  const { explained, cumulative, rank } = spectrum;
  const share = percentKept(cumulative[k - 1], threshold);
  return {
    title: say('figure.variance.title'),
    description: say('figure.variance.description', { k, rank, share }),
    x: kAxis(rank),
    y: { title: say('figure.variance.axis'), unit: 'share', min: 0, max: 1, grid: true },
    equalScales: false,
    series: [
      {
        kind: 'bars',
        name: say('figure.variance.each'),
        colour: 'accent',
        faintBeyond: k,
        ...againstK(explained, rank),
      },
      {
        kind: 'line',
        name: say('figure.variance.cumulative'),
        colour: 'ink',
        dots: hasRoomForDots(rank),
        ...againstK(cumulative, rank),
      },
    ],
    markers: [
      {
        x: k,
        y: cumulative[k - 1],
        label: say('figure.marker', { k, share }),
        colour: 'accent',
        labelSide: 'below',
      },
    ],
    legend: true,
  };
}
