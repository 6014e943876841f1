import type { Figure, LineSeries } from '#shared/charts/figure';
import { kAxis } from '#shared/charts/k-axis';
import { say } from '#shared/messages/say';
import type { LossMap } from '#shared/protocol/questions/compare';
import { formatRoughShare } from './format';
import type { Pin } from './pins';
import { shareCeiling } from './range-of';

/** The share of the features that may lie beyond the colours' scale. */
const EXCEPTIONAL = 0.1;

/** A loss is negligible below this share of the largest on the map. */
const NEGLIGIBLE = 0.01;

const negligibleIn = (shares: number[]) => NEGLIGIBLE * Math.max(...shares);

/** The map without the features, and the last values of k, at which next to nothing is lost. */
export function whereLost(map: LossMap): LossMap {
  const { features, ks, shares } = map;
  const least = negligibleIn(shares);
  const lines = features
    .map((feature, at) => ({ feature, losses: shares.slice(at * ks.length, (at + 1) * ks.length) }))
    .filter(({ losses }) => losses[0] > least);
  if (lines.length === 0) return map;
  // Losses only fall as k grows.
  const width = Math.max(...lines.map(({ losses }) => losses.filter((at) => at > least).length));
  return {
    features: lines.map(({ feature }) => feature),
    ks: ks.slice(0, width),
    shares: lines.flatMap(({ losses }) => losses.slice(0, width)),
  };
}

/** `names` are those of all the features. */
export function lossMapFigure(
  { features, ks, shares }: LossMap,
  names: readonly string[],
  pins: readonly Pin[] = [],
): Figure {
  const maxK = ks[ks.length - 1];
  const edges = [0.5, ...ks.map((k, at) => (k + (ks[at + 1] ?? k + 1)) / 2)];
  const axis = kAxis(maxK);
  if (axis.log) edges[0] = axis.min;
  // Spectra lose little even at k = 1, and a few noisy features would leave all the rest pale.
  const atFirstK = features.map((_, line) => shares[line * ks.length]).sort((a, b) => b - a);
  const max = shareCeiling(atFirstK[Math.floor(features.length * EXCEPTIONAL)] || atFirstK[0]);
  const title = say(atFirstK[0] > max ? 'compare.map.ramp.capped' : 'compare.map.ramp');
  const [least, framed] = [negligibleIn(shares), pins.filter(({ k }) => k <= maxK)];
  const [top, bottom] = [-0.5, features.length - 0.5];
  const frame = (k: number, look: Pick<LineSeries, 'name' | 'colour' | 'width'>): LineSeries => ({
    kind: 'line',
    dots: false,
    x: [k - 0.5, k + 0.5, k + 0.5, k - 0.5, k - 0.5].map((x) => Math.max(x, edges[0])),
    y: [top, top, bottom, bottom, top],
    ...look,
  });
  return {
    id: 'loss-map',
    title: say('compare.map.title'),
    description: say('compare.map.description', { count: features.length, maxK }),
    x: { ...axis, min: edges[0], max: maxK + 0.5 },
    y: {
      title: say('compare.map.axis'),
      unit: 'number',
      min: top,
      max: bottom,
      names: features.map((feature) => names[feature]),
      reversed: true,
    },
    series: [
      {
        kind: 'cells',
        name: '',
        colour: 'faint',
        x: edges,
        y: [top, ...features.map((_, at) => at + 0.5)],
        columns: ks,
        values: shares,
        texts: shares.map((share) => (share > least ? formatRoughShare(share) : '')),
      },
      // A pale edge keeps a frame visible on the darkest cells.
      ...framed.map(({ k }) => frame(k, { name: '', colour: 'faint', width: 4 })),
      ...framed.map(({ k, colour }) =>
        frame(k, { name: say('compare.k', { k }), colour, width: 2 }),
      ),
    ],
    markers: [],
    ramp: { kind: 'sequential', title, min: 0, max, unit: 'share' },
    legend: true,
  };
}
