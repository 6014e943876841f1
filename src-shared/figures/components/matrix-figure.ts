import { say } from '../../messages/say';
import type { FeatureMatrix } from '../../questions/components';
import type { Figure } from '../figure';
import { heatMap, largestOf, namedAxis, signedRamp } from './heat-map';
import { formatBrief } from './wording';

export function matrixFigure({ kind, names, matrix }: FeatureMatrix): Figure {
  const title = say(`matrix.${kind}`);
  return heatMap([...matrix.values], {
    title,
    description: say('matrix.description', { title, count: names.length }),
    x: namedAxis(names),
    y: namedAxis(names),
    ramp: signedRamp(say(`matrix.ramp.${kind}`), largestOf(matrix.values)),
  });
}

export function matrixCaptions({ kind, log, names, total }: FeatureMatrix): string[] {
  return [
    say(`matrix.${kind}.hint`),
    ...(log ? [say('matrix.log')] : []),
    ...(names.length < total ? [say('matrix.part', { count: names.length, total })] : []),
  ];
}

/** The two with the strongest correlation, as places in the matrix. Null without two. */
export function closestPair({ matrix: { rows: size, values } }: FeatureMatrix) {
  let closest: { first: number; second: number; r: number } | null = null;
  const deviation = (at: number) => Math.sqrt(values[at * size + at]);
  for (let first = 0; first < size; first++) {
    for (let second = first + 1; second < size; second++) {
      const r = values[first * size + second] / deviation(first) / deviation(second);
      if (!closest || Math.abs(r) > Math.abs(closest.r) + 1e-12) closest = { first, second, r };
    }
  }
  return closest;
}

export function closestSentence(shown: FeatureMatrix, features: number): string {
  const closest = closestPair(shown);
  if (!closest) return say('matrix.noPair');
  const { first, second, r } = closest;
  if (Math.abs(r) < 0.005) return say('matrix.unlinked');
  return say('matrix.closest', {
    part: String(shown.names.length < features),
    first: shown.names[first],
    second: shown.names[second],
    sign: r < 0 ? 'negative' : 'positive',
    // Two decimals would make a close link look like a perfect one.
    r: Math.abs(r) < 0.99 ? formatBrief(r) : r.toFixed(4).replace('-', '−'),
  });
}
