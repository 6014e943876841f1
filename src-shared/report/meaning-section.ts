import { circleFigure, ellipseCaption } from '#shared/charts/meaning/plane-figures';
import {
  weightBarsFigure,
  weightCurveFigure,
  weightHeatFigure,
  weightPictureFigure,
} from '#shared/charts/meaning/weight-figures';
import { endsSentence, pickedCaption } from '#shared/charts/meaning/wording';
import { scoreTitle } from '#shared/charts/rows/scores-figure';
import { nameIn } from '#shared/decompose/component-name';
import { hasRotation } from '#shared/decompose/settings';
import { say } from '#shared/messages/say';
import { reversedCaption } from '#shared/prepare/signed-names';
import type { Weights } from '#shared/protocol/questions/meaning';
import type { Loadings, ReportFacts } from './facts';
import { tag, type Content } from './markup';
import { caption, chart, instead, notDrawn, section, shortName } from './parts';

/** The height of a feature's line, and of all that is above and below them. */
const LINES = { each: 17, ofFew: 28, rest: 125 };
const FEW_FEATURES = 10;
const MOST_AT_FULL_WIDTH = 3;

export function meaningSection(facts: ReportFacts): Content {
  const { ends, k, analysis, setup } = facts;
  const title = say('report.meaning');
  if (analysis.features.length === 1) {
    const name = shortName(analysis.features[0]);
    return section(title, instead(say('report.meaning.oneFeature', { name })));
  }
  const sentences = ends.map(({ positive, negative, ...rest }) => {
    const named = { positive: positive.map(shortName), negative: negative.map(shortName) };
    return tag('li', endsSentence({ ...rest, ...named }));
  });
  const extent = [
    ends.length < k && say('report.meaning.first', { count: ends.length, k }),
    ends.length > k && say('report.meaning.beyond', { k, name: nameIn(ends[k], k) }),
    hasRotation(setup) && say('meaning.rotated', { k, rotation: setup.rotation }),
    reversedCaption(setup.preparation.steps),
  ];
  return section(title, [tag('ul', sentences), caption(extent)], loadingCharts(facts));
}

const onlyOne = (weights: Weights, at: number): Weights => ({
  ...weights,
  components: [weights.components[at]],
  shares: [weights.shares[at]],
  values: [weights.values[at]],
});

function loadingCharts({ loadings, analysis }: ReportFacts): Content {
  if (loadings.kind === 'plain') return plainCharts(loadings, analysis.spectrum.maxK);
  const { whole } = loadings;
  const titles = whole.components.map((component, at) =>
    scoreTitle(component, whole.shares[at], whole),
  );
  if (loadings.kind === 'series') {
    const across = titles.length > MOST_AT_FULL_WIDTH ? 2 : 1;
    const curves = titles.map((title, at) => {
      const figure = weightCurveFigure(onlyOne(whole, at), loadings.axis);
      return chart({ ...figure, title }, { across, height: 200 });
    });
    return tag(across > 1 ? 'div.charts.halves' : 'div.charts', curves);
  }
  const pictures = titles.map((title, at) => {
    const figure = weightPictureFigure(whole, analysis, loadings.width, at);
    return chart({ ...figure, title, legend: false }, { across: 4, height: 192 });
  });
  return tag(
    'div.together',
    tag('div.charts.quarters', pictures),
    caption([
      say('report.meaning.pictures'),
      analysis.constants.length > 0 && say('meaning.picture.constant'),
    ]),
  );
}

function plainCharts({ strongest, correlations }: Loadings & { kind: 'plain' }, maxK: number) {
  const lines = strongest.names.length;
  const height = LINES.rest + lines * (lines > FEW_FEATURES ? LINES.each : LINES.ofFew);
  const draw = strongest.components.length > 1 ? weightHeatFigure : weightBarsFigure;
  const whyNoCircle = maxK === 1 ? 'plane.oneComponent' : 'plane.oneRotated';
  return [
    chart(draw(strongest), { height, captions: [pickedCaption(strongest)] }),
    correlations
      ? chart(circleFigure(correlations), {
          height: 400,
          captions: [
            say('report.meaning.circle'),
            ellipseCaption(correlations),
            pickedCaption(correlations),
          ],
        })
      : notDrawn(say('circle.title'), say(whyNoCircle)),
  ];
}
