import type { Figure } from '#shared/charts/figure';
import { axisFromZero, extent } from '#shared/charts/framing';
import { largestOf, signedRamp } from '#shared/charts/heat-map';
import { weightCurveFigure, weightHeatFigure } from '#shared/charts/meaning/weight-figures';
import { weightAxisTitle } from '#shared/charts/meaning/wording';
import { scoresFigure } from '#shared/charts/rows/scores-figure';
import { nameIn } from '#shared/decompose/component-name';
import { joinSentences, say } from '#shared/messages/say';
import type { NamedWeights, Weights } from '#shared/protocol/questions/meaning';
import type { ScorePoints } from '#shared/protocol/questions/reduce';
import type { Pin } from './pins';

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

/** The first of the components in the pin's colour, over the others in grey. */
export function pinnedCurvesFigure(weights: Weights, axis: number[], { k, colour }: Pin): Figure {
  const figure = weightCurveFigure(weights, axis);
  const series = weights.components.map((component, at) => ({
    kind: 'line' as const,
    dots: false,
    x: axis,
    y: [...weights.values[at]],
    name: nameIn(weights, component),
    ...(at === 0 ? { colour, width: 1.5 } : { colour: 'muted' as const, width: 0.8 }),
  }));
  return {
    ...figure,
    title: say('compare.atK', { title: figure.title, k }),
    description: joinSentences([say('compare.loadings.at', { k }), figure.description]),
    y: axisFromZero(
      figure.y.title,
      series.flatMap(({ y }) => y),
      0.05,
    ),
    series: series.reverse(),
    legend: true,
  };
}
