import type { Figure } from '#shared/charts/figure';
import { extent } from '#shared/charts/framing';
import { largestOf, signedRamp } from '#shared/charts/heat-map';
import { weightHeatFigure } from '#shared/charts/meaning/weight-figures';
import { weightAxisTitle } from '#shared/charts/meaning/wording';
import { scoresFigure } from '#shared/charts/rows/scores-figure';
import { joinSentences, say } from '#shared/messages/say';
import type { NamedWeights } from '#shared/protocol/questions/meaning';
import type { ScorePoints } from '#shared/protocol/questions/reduce';

/** The first component across, and the last that is kept up. */
export function pinnedScoresFigures(
  plots: ({ points: ScorePoints; k: number } | null)[],
): (Figure | null)[] {
  const known = plots.filter((plot) => plot !== null);
  const x = extent(...known.map(({ points }) => points.x));
  const y = extent(...known.filter(({ k }) => k > 1).map(({ points }) => points.y));
  return plots.map((plot) => {
    if (!plot) return null;
    const { points, k } = plot;
    const figure = scoresFigure(points, { x: 0, y: k - 1 });
    return {
      ...figure,
      title: say('compare.atK', { title: figure.title, k }),
      x: { ...figure.x, ...x },
      y: { ...figure.y, ...(k > 1 && y) },
      equalScales: false,
    };
  });
}

export function pinnedLoadingsFigures(
  pages: ({ weights: NamedWeights; k: number } | null)[],
): (Figure | null)[] {
  const largest = largestOf(pages.flatMap((page) => page?.weights.values.map(largestOf) ?? []));
  return pages.map((page) => {
    if (!page) return null;
    const figure = weightHeatFigure(page.weights);
    const title = say('compare.atK', { title: figure.title, k: page.k });
    return {
      ...figure,
      title,
      description: joinSentences([say('compare.loadings.at', { k: page.k }), figure.description]),
      ramp: signedRamp(weightAxisTitle(page.weights), largest),
    };
  });
}
