import type { Band, Figure, LineSeries } from '#shared/charts/figure';
import { againstK, hasRoomForDots, kAxis, kMarker, levelLine } from '#shared/charts/k-axis';
import { percentKept } from '#shared/decompose/percent';
import { DEFAULT_VARIANCE } from '#shared/decompose/settings';
import { chooseK, type Spectrum } from '#shared/decompose/spectrum';
import { say } from '#shared/messages/say';

/** Where the first eigenvalue is this many times the last kept, an even axis hides the choice. */
const WIDEST_EVEN_RATIO = 10;

export interface ScreeOptions {
  /** Null leaves it to the spectrum. */
  scale?: 'linear' | 'log' | null;
  /** What each eigenvalue would reach in pure noise. */
  noise?: number[] | null;
  /** The least and the greatest k that the rules give. */
  range?: { low: number; high: number } | null;
}

/** It goes by the default k, so that the axis holds still while k moves. */
function screeScale(spectrum: Spectrum): 'linear' | 'log' {
  const { eigenvalues } = spectrum;
  const last = eigenvalues[chooseK(spectrum, { variance: DEFAULT_VARIANCE }) - 1];
  const next = eigenvalues[Math.min(2, spectrum.maxK - 1)];
  return eigenvalues[0] > WIDEST_EVEN_RATIO * Math.min(last, next) ? 'log' : 'linear';
}

export function screeFigure(
  spectrum: Spectrum,
  k: number,
  { scale, noise, range }: ScreeOptions = {},
): Figure {
  const { eigenvalues, cumulative, maxK } = spectrum;
  const log = (scale ?? screeScale(spectrum)) === 'log';
  const [largest, least] = [Math.max(eigenvalues[0], noise?.[0] ?? 0), eigenvalues[maxK - 1]];
  const x = kAxis(maxK);
  const isHigh = (at: number) =>
    eigenvalues[at - 1] > (log ? least * (largest / least) ** 0.3 : 0.2 * largest);
  const series: LineSeries[] = [
    {
      kind: 'line',
      name: say('reduce.column.eigenvalue'),
      colour: 'ink',
      dots: hasRoomForDots(maxK),
      ...againstK(eigenvalues, maxK),
    },
  ];
  // A table without noise has a level of zero, which is no line worth drawing.
  if (noise?.[0]) series.unshift(levelLine(say('figure.scree.noise'), againstK(noise, maxK)));

  return {
    id: 'scree',
    title: say('figure.scree.title'),
    description: say('figure.scree.description', {
      k,
      maxK,
      share: percentKept(cumulative[k - 1]),
    }),
    x: { ...x, title: say('figure.scree.component', { log: String(!!x.log) }) },
    y: {
      title: say('figure.scree.axis', { log: String(log) }),
      unit: 'number',
      grid: true,
      ...(log ? logSpan(least, largest) : { min: 0, max: largest * 1.12 }),
    },
    series,
    markers: [{ ...kMarker(eigenvalues, k, '', 'above'), label: say('compare.k', { k }) }],
    band: range?.high
      ? { ...rulesBand(range), labelSide: isHigh(range.high) ? 'below' : 'above' }
      : undefined,
  };
}

export function logSpan(least: number, largest: number) {
  const margin = Math.max((largest / least) ** 0.08, 1.3);
  return { min: least / Math.sqrt(margin), max: largest * margin, log: true };
}

function rulesBand({ low, high }: { low: number; high: number }): Omit<Band, 'labelSide'> {
  const label = say(low === high ? 'figure.scree.agreed' : 'figure.scree.range', { low, high });
  return { from: Math.max(low, 1) - 0.4, to: high + 0.4, label, colour: 'group-3' };
}
