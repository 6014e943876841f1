import type { Figure, Series } from '#shared/charts/figure';
import { againstK, hasRoomForDots, kAxis, kMarker } from '#shared/charts/k-axis';
import { roundStep } from '#shared/charts/round-step';
import { percentLost } from '#shared/decompose/percent';
import type { Spectrum } from '#shared/decompose/spectrum';
import type { HeldOutError } from '#shared/diagnose/outliers/held-out-error';
import { say } from '#shared/messages/say';

export function errorFigure(
  { errorRatios, maxK }: Spectrum,
  k: number,
  threshold?: number,
  heldOut: HeldOutError | null = null,
): Figure {
  const share = percentLost(errorRatios[k - 1], threshold);
  // At rank 1 the only error is rounding, which must not be blown up to fill the chart.
  const max = maxK > 1 ? roundUp(Math.max(errorRatios[0], heldOut?.errorRatios[0] ?? 0)) : 1;
  const line = (ratios: number[]) =>
    ({ kind: 'line', dots: hasRoomForDots(maxK), ...againstK(ratios, maxK) }) as const;
  const series: Series[] = heldOut
    ? [
        { ...line(errorRatios), name: say('figure.error.training'), colour: 'ink' },
        {
          ...line(heldOut.errorRatios),
          name: say('figure.error.heldOut'),
          colour: 'group-5',
          dashed: true,
        },
      ]
    : [{ ...line(errorRatios), name: say('figure.error.series'), colour: 'ink' }];
  return {
    id: 'error',
    title: say('figure.error.title'),
    description: say('figure.error.description', { k, maxK, share }),
    x: kAxis(maxK),
    y: { title: say('figure.error.axis'), unit: 'share', min: 0, max, grid: true },
    series,
    markers: [kMarker(errorRatios, k, share, 'above')],
    legend: heldOut !== null,
  };
}

function roundUp(share: number): number {
  const step = roundStep(share / 5);
  return Math.ceil(share / step) * step;
}
