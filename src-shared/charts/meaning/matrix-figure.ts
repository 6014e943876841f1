import type { Figure } from '#shared/charts/figure';
import { formatBrief } from '#shared/charts/format';
import { heatMap, largestOf, namedAxis, signedRamp } from '#shared/charts/heat-map';
import { say } from '#shared/messages/say';
import { stepPhrase } from '#shared/prepare/step-text';
import type { FeatureMatrix } from '#shared/protocol/questions/meaning';

/** Features linked more closely than this lie on a line, which hides the components. */
const LINE_LIKE = 0.9;
const NEARLY_PERFECT = 0.9999;
const ROUNDING = 1e-12;

export function matrixFigure({ kind, names, matrix }: FeatureMatrix): Figure {
  const title = say(`matrix.${kind}`);
  return heatMap([...matrix.values], {
    id: 'feature-matrix',
    title,
    description: say('matrix.description', { title, count: names.length }),
    x: namedAxis(names),
    y: namedAxis(names),
    ramp: signedRamp(say(`matrix.ramp.${kind}`), largestOf(matrix.values)),
  });
}

export function matrixCaptions({ kind, steps, names, total, isSeries }: FeatureMatrix): string[] {
  return [
    say(`matrix.${kind}.hint`),
    ...(steps.length > 0
      ? [say('matrix.steps', { steps: steps.map((step) => stepPhrase(step)) })]
      : []),
    ...(names.length < total
      ? [say(isSeries ? 'weights.spaced' : 'matrix.part', { count: names.length, total })]
      : []),
  ];
}

/** The two with the strongest correlation up to `most`, as places in the matrix. */
function closestPair({ matrix: { rows: size, values } }: FeatureMatrix, most = Infinity) {
  let closest: { first: number; second: number; r: number } | null = null;
  const deviation = (at: number) => Math.sqrt(values[at * size + at]);
  for (let first = 0; first < size; first++) {
    for (let second = first + 1; second < size; second++) {
      const r = values[first * size + second] / deviation(first) / deviation(second);
      if (Math.abs(r) > most) continue;
      if (!closest || Math.abs(r) > Math.abs(closest.r) + ROUNDING) closest = { first, second, r };
    }
  }
  return closest;
}

/** The names of two features that make a telling picture. Null without two. */
export function tellingPair(shown: FeatureMatrix): string[] | null {
  const pair = closestPair(shown, LINE_LIKE) ?? closestPair(shown);
  return pair && [shown.names[pair.first], shown.names[pair.second]];
}

export function closestSentence(shown: FeatureMatrix, features: number): string {
  const closest = closestPair(shown);
  if (!closest) return say(features > 1 ? 'matrix.searchMore' : 'matrix.noPair');
  const { first, second, r } = closest;
  if (Math.abs(r) < 0.005) return say('matrix.unlinked');
  const { names } = shown;
  return say(names.length === 2 ? 'matrix.onlyPair' : 'matrix.closest', {
    part: String(names.length < features),
    first: names[first],
    second: names[second],
    sign: r < 0 ? 'negative' : 'positive',
    r: correlationText(r),
  });
}

/** Rounding must not make a close link look like a perfect one. */
function correlationText(r: number): string {
  const size = Math.abs(r);
  if (size < 0.99 || size > 1 - ROUNDING) return formatBrief(r);
  return (Math.sign(r) * Math.min(size, NEARLY_PERFECT)).toFixed(4).replace('-', '−');
}
