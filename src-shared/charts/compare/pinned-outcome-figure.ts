import type { Figure } from '#shared/charts/figure';
import { outcomeFigure } from '#shared/charts/reduce/outcome-figure';
import type { OutcomeCurve } from '#shared/diagnose/outcome/outcome-curve';
import { say } from '#shared/messages/say';
import type { Pin } from './pins';

export function pinnedOutcomeFigure(curve: OutcomeCurve, pins: readonly Pin[]): Figure {
  const { kind, scores } = curve;
  const figure = outcomeFigure(curve, curve.enoughK);
  const markers = pins
    .filter(({ k }) => k <= scores.length)
    .map(({ k, colour }) => {
      const label = say('compare.k', { k });
      return { x: k, y: scores[k - 1], label, colour, labelSide: 'below' as const };
    });
  return { ...figure, y: { ...figure.y, title: say(`compare.outcome.${kind}`) }, markers };
}
