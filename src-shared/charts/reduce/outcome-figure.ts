import type { Axis, Figure, Marker } from '#shared/charts/figure';
import { againstK, hasRoomForDots, kAxis, kMarker, levelLine } from '#shared/charts/k-axis';
import type { OutcomeCurve, OutcomeKind } from '#shared/diagnose/outcome/outcome-curve';
import { sayOutcomeMethod, scoreAt } from '#shared/diagnose/outcome/outcome-text';
import { say } from '#shared/messages/say';

/** `headroom` is the share of its span that is left free above the values. */
export function scoreAxis(kind: OutcomeKind, values: number[], headroom: number): Axis {
  // An R² far below 0 would flatten the part of the curve that matters.
  const [least, most] = [Math.max(Math.min(...values), -0.5), Math.max(...values)];
  const span = Math.max(most - least, 0.1);
  return {
    title: say(`figure.outcome.${kind}`),
    unit: kind === 'classes' ? 'share' : 'number',
    ...{ min: least - 0.06 * span, max: most + headroom * span, bound: 1, grid: true },
  };
}

/** How well each k predicts the outcome. A k beyond the curve has no marker. */
export function outcomeFigure(curve: OutcomeCurve, k: number): Figure {
  const { column, kind, scores, standardErrors, baseline, enoughK } = curve;
  const maxK = scores.length;
  const { x, y } = againstK(scores, maxK);
  const errors = againstK(standardErrors, maxK).y;
  const score = (at: number) => scoreAt(curve, at);

  const enough: Marker = {
    ...kMarker(scores, enoughK, '', 'above'),
    label: say('figure.outcome.enough', { k: enoughK, score: score(enoughK) }),
    colour: k === enoughK ? 'accent' : 'pin-2',
  };
  const chosen = k <= maxK && k !== enoughK ? [kMarker(scores, k, score(k), 'below')] : [];
  const reached = y.flatMap((value, at) => [value - errors[at], value + errors[at]]);
  const [name, guess] = [say(`figure.outcome.${kind}`), say(`figure.outcome.baseline.${kind}`)];

  return {
    id: 'outcome',
    title: say('figure.outcome.title', { column }),
    description: say('figure.outcome.description', { column, k: enoughK, score: score(enoughK) }),
    captions: [say('figure.outcome.errors'), sayOutcomeMethod(curve)],
    x: kAxis(maxK),
    y: scoreAxis(kind, [baseline, ...reached], 0.22),
    series: [
      // The whole name would be cut in a narrow chart.
      { ...levelLine(guess, { x, y: x.map(() => baseline) }), text: say('outcome.guessing') },
      { kind: 'line', name, colour: 'ink', dots: hasRoomForDots(maxK), x, y, errors },
    ],
    markers: [...chosen, enough],
  };
}

/** Undefined unless the curve rests on a sample. */
export function outcomeSample(curve: OutcomeCurve | null): string | undefined {
  if (!curve?.sampledFrom) return undefined;
  return say('compare.feature.sampled', { count: curve.rows, total: curve.sampledFrom });
}
