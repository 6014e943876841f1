import type { Contributions } from '#shared/diagnose/outliers/contributions';
import type { Limits, OutlierLimits } from '#shared/diagnose/outliers/distances';
import {
  expectedByChance,
  judgedAs,
  limitsPassed,
  multiplesOf,
  type Outlier,
} from '#shared/diagnose/outliers/outliers';
import { say, type Sentences } from '#shared/messages/say';
import type { Outliers } from '#shared/protocol/questions/rows';
import { formatShort } from './format-short';

/** The share of a total that the unnamed features may make before none is said to stand out. */
const MOST_FROM_REST = 0.8;

/** The counts found, beside those that chance would give. */
export function countSentences({ tallies, limits }: Outliers, confidence: number): string[] {
  const counts = (['training', 'newRows'] as const)
    .filter((kind) => tallies[kind].rows > 0)
    .map((kind) =>
      say(kind === 'training' ? 'outliers.sentence' : 'outliers.sentence.newRows', {
        ...tallies[kind],
        confidence,
        expected: Math.round(expectedByChance(tallies[kind].rows, limits[kind], confidence)),
      }),
    );
  const lacksQ =
    tallies.newRows.rows > 0 && limits.training.q !== null && limits.newRows.q === null;
  return lacksQ ? [...counts, say('outliers.noNewQ')] : counts;
}

function limitsCaption({ limits, tallies }: Outliers, kind: keyof OutlierLimits): string {
  const { t2, q } = limits[kind];
  if (t2 === null || tallies[kind].rows === 0) return '';
  return q === null
    ? say('outliers.limitValue', { kind, t2: formatShort(t2) })
    : say('outliers.limitValues', { kind, t2: formatShort(t2), q: formatShort(q) });
}

/** What stands under a plot of T² and Q. Of a spectrum that is not `isComplete`, Q has no limit. */
export function limitCaptions(outliers: Outliers, k: number, isComplete: boolean): Sentences {
  return [
    outliers.limits.training.q === null &&
      say(isComplete ? 'outliers.noQ' : 'outliers.leadingOnly', { k }),
    ...(['training', 'newRows'] as const)
      .map((kind) => limitsCaption(outliers, kind))
      .map((limits) => limits && say('report.outliers.limits', { limits })),
  ];
}

/** Which of its limits an outlier lies beyond. */
export const passedText = ({ t2, q, use }: Outlier, limits: OutlierLimits): string =>
  say('outliers.passed', { passed: limitsPassed(t2, q, limits[judgedAs(use)]) });

/** How a row stands to its limits, and the feature behind whichever it strains more. */
export function blameSentences(contributions: Contributions, limits: Limits): string[] {
  const [t2, q] = [contributions.t2.total, contributions.q.total];
  const multiples = multiplesOf(t2, q, limits);
  const statistic = multiples.q > multiples.t2 ? 'q' : 't2';
  const { parts, rest, total } = contributions[statistic];
  const [{ name, value, rebuilt, centre }] = parts;
  return [
    say('outliers.why.passed', { passed: limitsPassed(t2, q, limits) }),
    ...(rest.amount > MOST_FROM_REST * total ? [say('outliers.why.spread')] : []),
    say(`outliers.why.${statistic}`, {
      feature: name,
      value: formatShort(value),
      rebuilt: formatShort(rebuilt),
      centre: formatShort(centre),
    }),
  ];
}
