import type { Figure } from '#shared/charts/figure';
import { kMarker } from '#shared/charts/k-axis';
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
  const { errorRatios } = spectrum;
  const markers = pins.map(({ k, colour }) => ({
    ...kMarker(errorRatios, k, percentLost(errorRatios[k - 1]), 'above'),
    colour,
  }));
  return {
    ...figure,
    id: 'pinned-errors',
    description: say('compare.curve.description', {
      count: pins.length,
      pins: markers.map(({ label }) => label),
    }),
    // In this view a hue stands for a pin.
    series: figure.series.map((each) =>
      each.colour === 'ink' ? each : { ...each, colour: 'muted' },
    ),
    // The columns below have the figures, and short labels leave each other room.
    markers: markers.map((marker) => ({ ...marker, label: say('compare.k', { k: marker.x }) })),
  };
}
