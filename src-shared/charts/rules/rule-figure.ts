import type { Axis, Figure, LineSeries } from '#shared/charts/figure';
import { roundStep } from '#shared/charts/round-step';
import type { Rule, RuleCurve, Suggestion } from '#shared/diagnose/rules/rule';
import { ruleName } from '#shared/diagnose/rules/rule-text';
import { say } from '#shared/messages/say';

/** A rule decides near its k, which a long tail would squeeze into a corner. */
const FEWEST_SHOWN = 15;
const MOST_WITH_DOTS = 40;
/** Beyond this, the first values would flatten those among which the rule decides. */
const WIDEST_EVEN_RATIO = 10;

interface Plot {
  xTitle: string;
  y: Axis;
  /** The k of each line's first value. */
  firstK: number;
  /** The first carries the marker. */
  lines: (Pick<LineSeries, 'name' | 'y'> & Partial<LineSeries>)[];
}

/** What a rule looked at, with a marker at its k. */
export function ruleFigure(rule: Rule, { k, curve }: Suggestion): Figure {
  const { xTitle, y, firstK, lines } = plotOf(
    curve,
    say(`rules.${rule}.curve`),
    Math.max(FEWEST_SHOWN, 2 * k),
  );
  const x = lines[0].y.map((_, index) => firstK + index);
  const dots = x.length <= MOST_WITH_DOTS;
  const marker = {
    x: k,
    y: lines[0].y[k - firstK],
    label: say('rules.k', { k }),
    colour: 'accent',
    labelSide: curve.kind === 'evidence' ? 'below' : 'above',
  } as const;
  return {
    id: 'rule',
    title: ruleName(rule),
    description: say(`rules.figure.${curve.kind}`, { k }),
    x: { title: xTitle, unit: 'count', min: firstK - 0.6, max: firstK + x.length - 0.4 },
    y,
    series: lines.map((line) => ({ kind: 'line', colour: 'ink', dots, x, ...line })),
    markers: k < firstK ? [] : [marker],
    legend: lines.length > 1,
  };
}

function plotOf(curve: RuleCurve, name: string, lastK: number): Plot {
  if (curve.kind === 'errors') {
    const y = curve.errors.slice(0, lastK + 1);
    const axis =
      logAxis(say('rules.figure.errorsOnLogScale'), y) ??
      evenAxis(say('rules.figure.errorsAxis'), 'share', y);
    return { xTitle: say('figure.k'), y: axis, firstK: 0, lines: [{ name, y }] };
  }
  if (curve.kind === 'evidence') {
    const best = Math.max(...curve.evidence);
    const y = curve.evidence.slice(0, lastK).map((value) => value - best);
    const axis = evenAxis(say('rules.figure.evidenceAxis'), 'number', y);
    return { xTitle: say('figure.k'), y: axis, firstK: 1, lines: [{ name, y }] };
  }
  const eigenvalues = curve.eigenvalues.slice(0, lastK);
  // A table without noise has a threshold of zero, which a log scale cannot show.
  const thresholds = curve.thresholds.slice(0, lastK).filter((value) => value > 0);
  const drawn = [...eigenvalues, ...thresholds];
  const levels = { name, y: thresholds, colour: 'group-5', dashed: true, dots: false } as const;
  return {
    xTitle: say('rules.figure.component'),
    y:
      logAxis(say('rules.figure.eigenvalueOnLogScale'), drawn) ??
      evenAxis(say('rules.figure.eigenvalue'), 'number', drawn),
    firstK: 1,
    lines: [
      { name: say('rules.figure.eigenvalue'), y: eigenvalues },
      ...(thresholds.length > 0 ? [levels] : []),
    ],
  };
}

function evenAxis(title: string, unit: Axis['unit'], values: number[]): Axis {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = roundStep((most - least || 1) / 8);
  const min = (Math.ceil(least / step) - 1) * step;
  return { title, unit, min, max: (Math.floor(most / step) + 1) * step, grid: true };
}

/** Null unless the values need a log scale and can stand on one. */
function logAxis(title: string, values: number[]): Axis | null {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  if (least <= 0 || most < WIDEST_EVEN_RATIO * least) return null;
  return { title, unit: 'number', min: least / 1.5, max: most * 1.5, log: true, grid: true };
}
