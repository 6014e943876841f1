import type { Figure } from '#shared/charts/figure';
import { kMarker } from '#shared/charts/k-axis';
import { outcomeFigure } from '#shared/charts/reduce/outcome-figure';
import type { OutcomeCurve } from '#shared/diagnose/outcome/outcome-curve';
import { say } from '#shared/messages/say';
import type { Pin } from './pins';

export function pinnedOutcomeFigure(curve: OutcomeCurve, pins: readonly Pin[]): Figure {
  const { kind, scores } = curve;
  const figure = outcomeFigure(curve, curve.enoughK);
  const markers = pins
    .filter(({ k }) => k <= scores.length)
    // The error chart beside it names the pins, and here their names would hide the curve.
    .map(({ k, colour }) => ({ ...kMarker(scores, k, '', 'below'), label: '', colour }));
  return { ...figure, y: { ...figure.y, title: say(`compare.outcome.${kind}`) }, markers };
}
