import type { Pin } from '../../compare/pins';
import { percentLost } from '../../messages/percent';
import { say } from '../../messages/say';
import type { Spectrum } from '../../pca/spectrum';
import type { HeldOutError } from '../../replies';
import { errorFigure } from '../error-figure';
import type { Figure } from '../figure';

/** About the room that a full label takes, as shares of the chart's width and height. */
const LABEL_ROOM = { x: 0.15, y: 0.2 };

export function pinnedErrorFigure(
  spectrum: Spectrum,
  pins: readonly Pin[],
  heldOut: HeldOutError | null = null,
): Figure {
  const figure = errorFigure(spectrum, 1, undefined, heldOut);
  const errorAt = (k: number) => spectrum.errorRatios[k - 1];
  const warp = figure.x.log ? Math.log : Number;
  const areClose = (a: number, b: number) =>
    warp(b) - warp(a) < LABEL_ROOM.x * (warp(figure.x.max) - warp(figure.x.min)) &&
    errorAt(a) - errorAt(b) < LABEL_ROOM.y * figure.y.max;
  const inFull = (k: number) => say('figure.marker', { k, share: percentLost(errorAt(k)) });
  return {
    ...figure,
    description: say('compare.curve.description', {
      count: pins.length,
      pins: pins.map(({ k }) => inFull(k)),
    }),
    y: { ...figure.y, title: say('compare.curve.axis') },
    markers: pins.map(({ k, colour }, at) => ({
      x: k,
      y: errorAt(k),
      label:
        at + 1 < pins.length && areClose(k, pins[at + 1].k) ? say('compare.k', { k }) : inFull(k),
      colour,
      labelSide: 'above',
    })),
    legend: heldOut !== null,
  };
}
