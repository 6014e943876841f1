import type { Figure } from '#shared/charts/figure';
import { errorFigure } from '#shared/charts/reduce/error-figure';
import { percentLost } from '#shared/decompose/percent';
import type { Spectrum } from '#shared/decompose/spectrum';
import type { HeldOutError } from '#shared/diagnose/outliers/held-out-error';
import { say } from '#shared/messages/say';
import type { Pin } from './pins';

export function pinnedErrorFigure(
  spectrum: Spectrum,
  pins: readonly Pin[],
  heldOut: HeldOutError | null = null,
): Figure {
  const figure = errorFigure(spectrum, 1, undefined, heldOut);
  const errorAt = (k: number) => spectrum.errorRatios[k - 1];
  const labelAt = (k: number) => say('figure.marker', { k, share: percentLost(errorAt(k)) });
  return {
    ...figure,
    description: say('compare.curve.description', {
      count: pins.length,
      pins: pins.map(({ k }) => labelAt(k)),
    }),
    y: { ...figure.y, title: say('compare.curve.axis') },
    // In this view a hue stands for a pin.
    series: figure.series.map((each) =>
      each.colour === 'ink' ? each : { ...each, colour: 'muted' },
    ),
    markers: pins.map(({ k, colour }) => ({
      x: k,
      y: errorAt(k),
      label: labelAt(k),
      colour,
      labelSide: 'above',
    })),
    legend: heldOut !== null,
  };
}
